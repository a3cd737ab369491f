// Writes server/web/protocol.d.ts from docs/asyncapi.json. With --check, only compares them.

import { readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

const SOURCE = new URL("../../docs/asyncapi.json", import.meta.url);
const TARGET = new URL("../../server/web/protocol.d.ts", import.meta.url);
const STYLE = new URL("../.prettierrc.json", import.meta.url);
const BANNER = `// Generated from docs/asyncapi.json by \`npm run protocol\` in browser-tests. Do not edit.

export as namespace Protocol;`;

// Without their descriptions, schemas that are used twice get one name, and rewording one changes nothing here.
const { components } = JSON.parse(
  (await readFile(SOURCE, "utf8")).replaceAll("#/components/schemas/", "#/definitions/"),
  (key, value) => (key === "description" && typeof value === "string" ? undefined : value),
);

/** Any message whose name ends in `kind`. */
const anyMessage = (kind) => ({
  title: kind,
  oneOf: Object.entries(components.messages)
    .filter(([name]) => name.endsWith(kind))
    .map(([, { payload }]) => payload),
});

const types = await compile(
  { oneOf: ["Request", "Reply", "Push"].map(anyMessage), definitions: components.schemas },
  "Frame",
  {
    additionalProperties: false,
    bannerComment: BANNER,
    style: JSON.parse(await readFile(STYLE, "utf8")),
  },
);

if (!process.argv.includes("--check")) {
  await writeFile(TARGET, types);
} else if (types !== (await readFile(TARGET, "utf8"))) {
  console.error("server/web/protocol.d.ts is out of date: run `npm run protocol` in browser-tests");
  process.exitCode = 1;
}

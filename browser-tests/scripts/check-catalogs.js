// Fails if a catalog lacks a key, a placeholder or a plural form, or has a key that the page never
// uses. A key that the page uses and English lacks is a type error, unless the server supplies its end.

import { readFile, readdir } from "node:fs/promises";
import { OPTIONS } from "../../server/web/core/options.js";
import english from "../../server/web/locales/en.js";
import { LANGUAGES } from "../../server/web/locales/index.js";

const WEB = new URL("../../server/web/", import.meta.url);
const DOCS = new URL("../../docs/", import.meta.url);
const faults = [];

const readAll = async (folder, files) =>
  (await Promise.all(files.map((file) => readFile(new URL(file, folder), "utf8")))).join("\n");
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ");

function checkCatalog(tag, catalog) {
  const plurals = new Intl.PluralRules(tag);
  // A form that only huge numbers take may be left to `other`.
  const forms = new Set(["other", ...Array.from({ length: 1000 }, (_, n) => plurals.select(n))]);
  for (const key of Object.keys(catalog))
    if (!(key in english)) faults.push(`${tag}: ${key} is not a key of the English catalog`);
  for (const [key, model] of Object.entries(english)) {
    const message = catalog[key];
    if (!message || typeof message !== typeof model) {
      faults.push(`${tag}: ${key} is missing, or differs from English in having plural forms`);
      continue;
    }
    const isPlural = typeof model === "object";
    for (const form of isPlural ? forms : [])
      if (!message[form]) faults.push(`${tag}: ${key} lacks the form "${form}"`);
    const due = placeholders(isPlural ? model.other : model);
    if ((isPlural ? Object.values(message) : [message]).some((text) => placeholders(text) !== due))
      faults.push(`${tag}: ${key} must have just these placeholders: ${due}`);
  }
}

const files = (await readdir(WEB, { recursive: true })).filter((file) => file.endsWith(".js"));
const isCatalog = (file) => file.startsWith("locales") && !file.endsWith("index.js");
const tags = files.filter(isCatalog).map((file) => file.slice("locales/".length, -".js".length));
if (tags.toSorted().join() !== LANGUAGES.toSorted().join())
  faults.push(`locales/index.js must list just these: ${tags.join(", ")}`);
for (const tag of tags)
  checkCatalog(tag, (await import(new URL(`locales/${tag}.js`, WEB))).default);

// A key is used if the code spells it out, or spells its start and the code or the manual names its end.
const code = await readAll(
  WEB,
  files.filter((file) => !isCatalog(file)),
);
const manual = await readAll(DOCS, ["protocol.md", "words.md", "dice.md"]);
const starts = [...code.matchAll(/`(\w+\.\w*)\$\{/g), ...code.matchAll(/named\("(\w+)"/g)].map(
  ([, start]) => (start.includes(".") ? start : `${start}.`),
);
const isName = (name) => code.includes(`"${name}"`) || manual.includes(`\`${name}\``);
for (const key of Object.keys(english)) {
  const isBuilt = starts.some((start) => key.startsWith(start) && isName(key.slice(start.length)));
  if (!isBuilt && !code.includes(`"${key}"`)) faults.push(`the page never uses ${key}`);
}

const { schemas } = JSON.parse(await readAll(DOCS, ["asyncapi.json"])).components;
const supplied = [
  ...Object.values(OPTIONS)
    .flat()
    .flatMap(({ name, list, choices = [] }) => [
      `option.${name}`,
      ...(list ? [] : choices.map((choice) => `value.${choice}`)),
    ]),
  ...schemas.ScoringRule.oneOf.flatMap(({ properties: { rule, ...fields } }) => [
    `scorer.${rule.const}`,
    ...Object.keys(fields).map((name) => `scorer_field.${name}`),
  ]),
];
for (const key of supplied) if (!(key in english)) faults.push(`en: ${key} is missing`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

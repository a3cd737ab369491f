import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["examples/page.js"], languageOptions: { globals: globals.node } },
  { files: ["examples/page.js"], languageOptions: { globals: globals.browser } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["{web,tests,bench}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs", "**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["web/page/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/runtime/launch.js"], languageOptions: { globals: { createPython: "readonly" } } },
];

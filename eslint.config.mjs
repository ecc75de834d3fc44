import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**/*.mjs", "benches/*.mjs"],
    languageOptions: { globals: { ...globals.browser, Zongheng: "readonly" } },
    // Playwright reads a fixture's needs from its first parameter, even when it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  { files: ["static/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["examples/*.js", "manual/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, Zongheng: "readonly" } } },
  {
    files: ["static/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // These files are joined into one scope, and tsc checks the names that they share.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];

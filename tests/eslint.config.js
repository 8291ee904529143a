// ESLint's rules for all the project's JavaScript. `tests/run` starts it from the project root.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "runtime/dist/", "tests/test-results/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["runtime/web/**", "site/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    ignores: ["runtime/web/**", "site/**"],
    // Tests hand functions to the page, so they see both worlds.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

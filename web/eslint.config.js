// For all of the project's JavaScript. Paths are from the repository's root.

import js from "@eslint/js";
import globals from "globals";

const HTML_FROM_TEXT = {
  selector: "MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]",
  message: "Text from the user must stay text.",
};

export default [
  { ignores: ["**/dist", "**/pkg", "**/target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-lines": ["error", 399] } },
  {
    files: ["web/**", "wasm/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-syntax": ["error", HTML_FROM_TEXT] },
  },
  // Tests run in Node, and pass functions to the browser.
  {
    files: ["tests/**", "web/bundle.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

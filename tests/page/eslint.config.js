import js from "@eslint/js";
import globals from "globals";

/** @type {(selector: string, message: string) => object} */
const never = (selector, message) => ({ selector, message });

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-lines": ["error", 399] } },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": [
        "error",
        never(
          "MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]",
          "Text from the user must stay text.",
        ),
        never(
          "ImportDefaultSpecifier, ImportNamespaceSpecifier",
          "The command drops imports, so only plain names work.",
        ),
      ],
    },
  },
  // Tests pass functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { console: "readonly", multicast: "readonly", receive: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  // tsc knows the browser's globals, and reports any other name.
  { files: ["**/client/**", "**/server/page/**", "**/tools/{graph,inspector}/**"], rules: { "no-undef": "off" } },
];

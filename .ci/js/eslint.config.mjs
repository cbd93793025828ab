import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // the page's scripts share one scope, and tsc knows their names
      "no-unused-vars": ["error", { vars: "local" }],
      curly: "error",
      eqeqeq: "error",
      "no-var": "error",
      "max-len": ["error", 140],
    },
  },
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
];

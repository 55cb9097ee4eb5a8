import js from "@eslint/js";

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { process: "readonly" } },
    rules: {
      "eqeqeq": "error",
      "max-len": ["error", { code: 120 }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];

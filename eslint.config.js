import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "interpreter/rulerun/web/static/bundled/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": ["error", { allow: ["_"] }], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["examples/editors/vscode/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];

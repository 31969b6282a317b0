import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  // The docs site's scripts are linted with this too. The type checker knows a browser's globals.
  { files: ["**/*.js"], languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } },
  { files: ["apps/web/**/*.js", "apps/wasm/**/*.js", "tests/apps/*/*.js"], languageOptions: { sourceType: "module" } },
);

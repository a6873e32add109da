import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const NODE_ONLY = "store|terminal|server|arena|inspect|cli";

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const viewer = { regex: "^(\\.\\./)+viewer/", message: "Imports run viewer → engine → machines." };
const node = {
  regex: `^node:|^ws$|^(\\./|(\\.\\./)+)(engine/)?(${NODE_ONLY})/`,
  message: "This code also runs in a browser.",
};

export default defineConfig(
  globalIgnores(["dist/", "reports/", ".stryker-tmp/", "**/node_modules/"]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: ["machines/**"],
    rules: forbid({ regex: "^(?!xstate$|\\./)", message: "Machines import only xstate." }),
  },
  { files: ["engine/**"], rules: forbid(viewer, node) },
  { files: [`engine/{${NODE_ONLY.replaceAll("|", ",")}}/**`], rules: forbid(viewer) },
  { files: ["viewer/**"], rules: forbid(node) },
);

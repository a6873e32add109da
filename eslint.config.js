import { builtinModules } from "node:module";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import noCircles from "./scripts/no-circles.js";

/** The engine's folders, from the bottom up. Each may import only from the rows before its own. */
const RUNS_ANYWHERE = [
  ["rules", "text"],
  ["game"],
  ["formats"],
  ["analysis"],
  ["players"],
  ["dialogues", "network"],
];
const NEEDS_NODE = [
  ["system"],
  ["store"],
  ["web", "terminal", "bots"],
  ["hosting", "arena", "check", "inspect"],
  ["commands"],
];
const ROWS = [...RUNS_ANYWHERE, ...NEEDS_NODE];

/** Rules that refuse these paths. ESLint's rule on imports does not see import(). */
const forbid = (...patterns) => ({
  "no-restricted-imports": ["error", { patterns }],
  "no-restricted-syntax": [
    "error",
    ...patterns.map(({ regex, message }) => ({
      selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002f")}/]`,
      message,
    })),
  ],
});

const inBrowser = "This code also runs in a browser.";
const forbidWithNode = (...patterns) => ({
  ...forbid(...patterns, {
    regex: `^node:|^(ws|${builtinModules.join("|")})$`,
    message: inBrowser,
  }),
  "no-restricted-globals": [
    "error",
    ...["process", "Buffer"].map((name) => ({ name, message: inBrowser })),
  ],
});

const oddsDoor = { regex: "/odds/(?!odds\\.ts)", message: "The odds have one door, odds/odds.ts." };

function folderRules(folder, row) {
  const above = [
    ...ROWS.slice(row)
      .flat()
      .filter((other) => other !== folder),
    "viewer",
  ];
  const regex = `^(\\.\\./)+((${above.join("|")})/|(index|browser)\\.ts)`;
  const order = { regex, message: `engine/${folder}/ imports only from folders below it.` };
  return {
    files: [`engine/${folder}/**`],
    rules: (row < RUNS_ANYWHERE.length ? forbidWithNode : forbid)(order, oddsDoor),
  };
}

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
  // Its loops index typed arrays, where a check at each step would bury the arithmetic.
  { files: ["engine/analysis/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  {
    files: ["{machines,engine,viewer}/**/*.{ts,svelte}"],
    plugins: { own: { rules: { "no-circles": noCircles } } },
    rules: { "own/no-circles": "error" },
  },
  {
    files: ["machines/**"],
    rules: forbidWithNode({ regex: "^(?!xstate$|\\./)", message: "Machines import only xstate." }),
  },
  ROWS.flatMap((folders, row) => folders.map((folder) => folderRules(folder, row))),
  {
    files: ["engine/*.ts"],
    rules: forbidWithNode(
      { regex: `^\\./(${NEEDS_NODE.flat().join("|")})/`, message: inBrowser },
      oddsDoor,
    ),
  },
  {
    files: ["viewer/**"],
    rules: forbidWithNode({
      regex: "^(\\.\\./)+(machines/|engine/(?!browser\\.ts))",
      message: "The viewer reaches the engine through engine/browser.ts.",
    }),
  },
);

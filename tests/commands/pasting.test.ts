import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/run.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((path) => path.endsWith(".md"))
    .map((path) => join("docs", path)),
];

const commandsIn = (page) =>
  [...page.matchAll(/^ *```(?:sh|bash|zsh|shell|console)\n([^]*?)^ *```/gm)].flatMap(([, block]) =>
    block.split("\n"),
  );

const hasComment = (command) => /(^|\s)#/.test(command.replace(/"[^"]*"|'[^']*'/g, "text"));

// At its prompt zsh, the shell of macOS, knows no comments: their words become arguments.
test("no documented command has a comment", () => {
  const commands = PAGES.flatMap((page) => commandsIn(readFileSync(join(ROOT, page), "utf8")));
  expect(commands).toContain("npm start");
  expect(commands.filter(hasComment)).toEqual([]);
});

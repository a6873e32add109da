import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OutFolder } from "../../engine/commands/check/out-folder.ts";
import { scratch } from "../support/run.ts";

function save(root, folders) {
  const out = new OutFolder(root);
  const names = folders.map((name) => out.saveFolder(name, { "stdin.txt": "ours" }));
  out.finish();
  return names;
}
const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !path.startsWith("."))
    .sort();

test("a check replaces all that an earlier one wrote, whatever the numbers were", () => {
  const root = scratch();
  save(root, ["1_ana/1-crash", "2_cho/1-fleet"]);
  save(root, ["2_ben/1-hang"]);
  expect(filesIn(root)).toEqual(["2_ben", "2_ben/1-hang", "2_ben/1-hang/stdin.txt"]);
  save(root, []);
  expect(readdirSync(root)).toEqual([]);
});

test("the user's own files stay, and so do ours once the user has changed them", () => {
  const root = scratch({ "3-fleet": "a file" });
  save(root, ["1-hang"]);
  mkdirSync(join(root, "2-crash"));
  const mine = ["1-hang/stdin.txt", "2-crash/stdin.txt"].map((path) => join(root, path));
  for (const path of mine) writeFileSync(path, "mine");
  expect(save(root, ["1-hang", "2-crash", "3-fleet"])).toEqual([
    "1-hang-2",
    "2-crash-2",
    "3-fleet-2",
  ]);
  save(root, []);
  expect(mine.map((path) => readFileSync(path, "utf8"))).toEqual(["mine", "mine"]);
});

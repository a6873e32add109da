import { expect, test } from "vitest";
import { RULE_SET_NAMES, ruleSets } from "../../engine/rules/presets.ts";

test("the three rule sets are as docs/rules.md compares them", () => {
  const row = (field) => RULE_SET_NAMES.map((name) => ruleSets[name][field]);
  expect(Object.keys(ruleSets)).toEqual(["eecs183", "umbc", "classic"]);
  expect(row("name")).toEqual(["eecs183", "umbc", "classic"]);
  expect(row("size")).toEqual([8, 10, 10]);
  expect(row("labels")).toEqual(["1A", "A0", "A1"]);
  expect(row("fleet")).toEqual(Array(3).fill([5, 4, 3, 3, 2]));
  expect(row("allowedFleets")).toEqual(["up-to-five", "any", "standard"]);
  expect(row("announceSinking")).toEqual([true, false, true]);
  expect(row("repeatedShot")).toEqual(["miss", "miss", "refused"]);
  expect(row("maxRounds")).toEqual([20, 1000, 1000]);
});

test("a caller cannot change a rule set for everyone else", () => {
  expect(() => (ruleSets.classic.size = 5)).toThrow(TypeError);
  expect(() => ruleSets.classic.fleet.push(1)).toThrow(TypeError);
});

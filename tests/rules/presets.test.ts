import { expect, test } from "vitest";
import { presetOf, RULE_SET_NAMES, ruleSets } from "../../engine/rules/presets.ts";

test("the rule sets are as docs/rules.md compares them", () => {
  const old = ["eecs183", "umbc", "classic"];
  const row = (field) => old.map((name) => ruleSets[name][field]);
  expect(RULE_SET_NAMES).toEqual([...old, "salvo", "russian"]);
  expect(row("name")).toEqual(old);
  expect(row("size")).toEqual([8, 10, 10]);
  expect(row("labels")).toEqual(["1A", "A0", "A1"]);
  expect(row("fleet")).toEqual(Array(3).fill([5, 4, 3, 3, 2]));
  expect(row("allowedFleets")).toEqual(["up-to-five", "any", "standard"]);
  expect(row("announceSinking")).toEqual([true, false, true]);
  expect(row("repeatedShot")).toEqual(["miss", "miss", "refused"]);
  expect(row("maxRounds")).toEqual([20, 1000, 1000]);
  expect(ruleSets.salvo).toEqual({
    ...ruleSets.classic,
    name: "salvo",
    contact: "any",
    turn: "salvo",
  });
  expect(ruleSets.russian).toEqual({
    ...ruleSets.classic,
    name: "russian",
    fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    contact: "none",
    turn: "until-miss",
  });
});

test.each([
  ["eecs183", "eecs183", "menu", 2],
  ["umbc", "umbc", { opponent: "medium", first: 1 }, null],
  ...["classic", "russian", "mine", "toString"].map((name) => [
    name,
    "classic",
    { opponent: "hard", first: 0 },
    null,
  ]),
])("%s is played in the %s dialogue", (name, dialogue, lineup, moveCharacters) => {
  expect(presetOf({ name })).toMatchObject({ dialogue, lineup, moveCharacters });
});

test("a caller cannot change a rule set for everyone else", () => {
  expect(() => (ruleSets.classic.size = 5)).toThrow(TypeError);
  expect(() => ruleSets.classic.fleet.push(1)).toThrow(TypeError);
});

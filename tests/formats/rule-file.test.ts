import { expect, test } from "vitest";
import {
  describeRules,
  describeShotsLeft,
  describeStatus,
  ruleSetTitle,
} from "../../engine/formats/describe.ts";
import { readRuleFile, writeRuleFile } from "../../engine/formats/rule-file.ts";
import { parseRuleSet } from "../../engine/formats/rule-set.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const EXAMPLE = '{ "extends": "classic", "size": 12 }';
const KEYS =
  "extends, name, size, labels, fleet, allowedFleets, announceSinking, repeatedShot, maxRounds, contact, turn";

test("a file changes a preset, classic unless it names another", () => {
  expect(readRuleFile('{ "extends": "umbc", "size": 12, "contact": "none" }')).toStrictEqual({
    ...ruleSets.umbc,
    size: 12,
    contact: "none",
    turn: "one-shot",
  });
  expect(readRuleFile('{"name": "size", "turn": "one-shot"}')).toStrictEqual({
    ...ruleSets.classic,
    name: "size",
  });
  expect(readRuleFile('{"name": "\\"name\\": "}').name).toBe('"name": ');
  expect(parseRuleSet({ extends: "eecs183", fleet: [5, 5, 2, 2, 2] }).fleet).toEqual([
    5, 5, 2, 2, 2,
  ]);
});

test.each(Object.values(ruleSets))("$name reads back from its file", (rules) => {
  expect(readRuleFile(writeRuleFile(rules))).toStrictEqual(rules);
  expect(writeRuleFile(rules)).toMatch(
    /^\{\n {2}"name": "\w+",\n {2}"size": \d+,\n.*"\w+": [^,]+\n\}\n$/s,
  );
});

test.each([
  ['"Size": 12', `"Size" is not a rule; the keys are ${KEYS}`],
  ['"toString": 1', `"toString" is not a rule; the keys are ${KEYS}`],
  [
    '"extends": "polish"',
    'extends is "polish"; it must be one of "eecs183", "umbc", "classic", "salvo", "russian"',
  ],
  ['"size" : "12"', 'size is "12"; it must be a whole number from 5 to 26'],
  ['"labels": null', 'labels is null; it must be one of "1A", "A0", "A1"'],
  [
    '"fleet": []',
    "fleet is []; it must be a list of ships' lengths, each from 1 to 26, such as [4, 3, 2]",
  ],
  ['"announceSinking": "yes"', 'announceSinking is "yes"; it must be true or false'],
  ['"maxRounds": 0', "maxRounds is 0; it must be a whole number from 1 to 1000"],
  ['"contact": "no"', 'contact is "no"; it must be one of "any", "corners", "none"'],
  [
    `"name": "${"x".repeat(101)}"`,
    `name is "${"x".repeat(59)}; it must be text of up to 100 characters`,
  ],
  [
    '"turn": "salvo", "extends": "umbc"',
    "turn: salvo needs announceSinking, since the number of shots tells how many ships are afloat",
  ],
  ['"fleet": [11]', "the fleet 11 cannot be placed on a board of size 10"],
  [
    '"fleet": [5, 5, 5, 1], "size": 5, "contact": "none"',
    'the fleet 5, 5, 5, 1 cannot be placed on a board of size 5 with "contact": "none"',
  ],
  ...["6, 2", "2, 1", "2, 2, 2, 2, 2, 2"].map((lengths) => [
    `"fleet": [${lengths}], "extends": "eecs183"`,
    `the fleet ${lengths} breaks "allowedFleets": "up-to-five"; set that to "standard"`,
  ]),
  ['"repeatedShot": "refused"', "repeatedShot is given twice"],
  [
    "size: 12",
    `broken JSON: keys and text take straight double quotes, with no comment and no last comma, as in ${EXAMPLE}`,
  ],
])("%s is refused at its line", (entry, message) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    const text = ["{", '"repeatedShot": "miss",', entry, "}"].join(end);
    expect(readRuleFile(text)).toEqual({ code: "invalid", line: 3, message });
  }
});

test.each(["[]", "null", '"classic"'])("%s is no rule set", (text) => {
  const message = `a rule set is one JSON object, such as ${EXAMPLE}`;
  expect(readRuleFile(`\n${text}`)).toEqual({ code: "invalid", line: 1, message });
});

test("a fault with no place of its own is put on the first line", () => {
  expect(readRuleFile("").line).toBe(1);
  expect(readRuleFile('{\n"extends": "russian",\n"size": 5}').line).toBe(1);
});

test("a rule set is put into words", () => {
  const corners = { ...ruleSets.umbc, contact: "corners" };
  expect([...Object.values(ruleSets), corners].map(describeRules)).toEqual([
    "8×8, sinkings announced, 20 rounds",
    "10×10, sinkings kept secret",
    "10×10, sinkings announced",
    "10×10, sinkings announced, one shot for each ship afloat",
    "10×10, ships of 4 3 3 2 2 2 1 1 1 1, sinkings announced, ships may not touch, a hit shoots again",
    "10×10, sinkings kept secret, ships may meet only at a corner",
  ]);
  const changes = [
    { maxRounds: 5 },
    { fleet: [5, 4, 3, 3, 2] },
    { fleet: [5] },
    { turn: "salvo" },
    { name: "mine" },
  ];
  expect(changes.map((change) => ruleSetTitle({ ...ruleSets.classic, ...change }))).toEqual([
    "classic",
    "classic",
    "classic with house rules",
    "classic with house rules",
    "mine",
  ]);
});

test("only a salvo counts its shots", () => {
  const awaiting = { player: 0, round: 2, shotsLeft: 3 };
  expect([
    describeShotsLeft(ruleSets.russian, awaiting),
    describeShotsLeft(ruleSets.salvo, null),
  ]).toEqual([null, null]);
  expect(describeStatus({ rules: ruleSets.salvo, players: [{ name: "Ada" }], awaiting })).toBe(
    "Round 2, Ada to move, 3 shots left",
  );
});

import { expect, test } from "vitest";
import { eecs183Games } from "../../engine/check/courses/eecs183.ts";
import { featuresOf, touchesAnother } from "../../engine/check/games/cases/features.ts";
import { inputsOf } from "../../engine/check/games/cases/inputs.ts";
import { compareRun } from "../../engine/check/games/compare-run.ts";
import { traitsOf } from "../../engine/check/games/shrink/traits.ts";
import { replayTraced } from "../../engine/game/replay.ts";
import { gameMachine } from "../../machines/game.ts";
import { menuMachine } from "../../machines/menu.ts";
import { defined, nameArrow } from "../machines/graph.ts";
import { fleet } from "../support/notation.ts";

const eecs183 = eecs183Games();

test("a seed always gives the same cases, and another gives others", () => {
  const inputs = (seed) => eecs183.cases(seed).map((test) => inputsOf(test));
  expect(inputs("a")).toEqual(inputs("a"));
  expect(inputs("a")).not.toEqual(inputs("b"));
});

test("they take every transition that the course's program has", async () => {
  const taken = new Set();
  const take = ({ arrows }) => arrows.forEach((arrow) => taken.add(nameArrow(arrow)));
  const outcomes = new Set();
  for (const test of eecs183.cases("check")) {
    for (const printed of test.opponent === "medium" ? ["", "Under Construction"] : [""]) {
      const { menuSteps, reference } = await compareRun(test, printed);
      for (const { transition } of menuSteps) take(transition);
      const { outcome } = replayTraced(reference.events, take).at(-1);
      if (outcome) outcomes.add(`${outcome.winner} ${outcome.rounds === 20 ? "last" : "early"}`);
    }
  }
  const all = [menuMachine, gameMachine].flatMap((machine) => [...defined(machine).arrows]);
  // The course has no forfeits, no house rules, no CPU that moves first, and no check of the CPU's move.
  const others =
    /forfeited|shot.fired.*itself|player0 shot.fired\[[^0].*decided|done.*player1$|player1 move.refused|game.finished/;
  expect(all.filter((arrow) => !taken.has(arrow) && !others.test(arrow))).toEqual([]);
  expect([...outcomes].sort()).toEqual(["0 early", "0 last", "1 early", "1 last", "null last"]);
});

test.each(["check", "a", "b", "c"])("those of the seed %j have every kind of input", (seed) => {
  const cases = eecs183.cases(seed);
  expect(cases.flatMap(traitsOf)).toEqual(
    expect.arrayContaining([
      ...[
        "a random fleet",
        "a missing file",
        "an empty file",
        "a number that the menu does not offer",
      ],
      ...["fewer", "more"].map((how) => `${how} than five ships in a file`),
      ...[
        "without brackets",
        "in lower case",
        "with CRLF line ends",
        "with no last newline",
        "with a blank last line",
      ].map((how) => `a file ${how}`),
      ...[
        "both formats on one line of a file",
        "a move in lower case",
        "a move in brackets",
        "the last round",
      ],
    ]),
  );
  const answers = cases.filter(({ opponent }) => opponent).map(({ menu }) => menu[1] + menu[2]);
  expect([...new Set(answers)].sort()).toEqual(["nn", "ny", "yn", "yy"]);
  const kinds = [
    ...[2, 3, 4, 5].map((length) => `sinks a ship of ${length}`),
    ...["0,0", "0,7", "7,0", "7,7"].map((corner) => `hits in corner ${corner}`),
    ...["a miss", "a hit", "a sunk ship"].map((what) => `repeats ${what}`),
    "sinks a reversed upright ship",
    "sinks a reversed level ship",
    "sinks a ship that touches another",
  ].flatMap((kind) => [`player 0: ${kind}`, `player 1: ${kind}`]);
  const invalid = ["9A", "1I", "0A", "1", "1AA"].map((word) => `player 0: invalid ${word}`);
  const features = new Set(cases.flatMap(featuresOf));
  expect([...kinds, ...invalid].filter((kind) => !features.has(kind))).toEqual([]);
});

test.each([
  ["B2-B5 C5-E5", true],
  ["B5-B2 C5-E5", true],
  ["B2-B5 E5-C5", true],
  ["B5-B2 E6-C6", false],
])("whether the ships %s touch does not depend on which end comes first", (ends, touches) => {
  const ships = fleet(ends);
  expect(ships.map((ship) => touchesAnother(8, ship, ships))).toEqual([touches, touches]);
});

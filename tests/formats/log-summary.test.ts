import { expect, test } from "vitest";
import { summariseLog } from "../../engine/formats/log-summary.ts";
import { writeLog } from "../../engine/formats/log.ts";
import { bothPlaced, gameAfter, won } from "../support/stories.ts";

const WIN = { winner: 0, reason: "fleet-sunk", rounds: 2 };

const summaryOf = (commands, edit = (text) => text, depth = "skim") =>
  summariseLog("a.jsonl", Buffer.from(edit(writeLog(gameAfter(commands).events))), depth);

test("a log is listed with its date, rule set, players and result", () => {
  const { events } = gameAfter(won);
  expect(summariseLog("a.jsonl", Buffer.from(writeLog(events)), "skim")).toEqual({
    name: "a.jsonl",
    game: { at: events[0].at, rules: "skirmish", players: events[0].players },
    outcome: WIN,
    fault: null,
  });
});

test("a replay lists a sound log as a skim does", () => {
  expect(summaryOf(won, undefined, "replay")).toMatchObject({ outcome: WIN, fault: null });
});

test("an unfinished game has no result, even if its last line is torn", () => {
  const unfinished = { game: { rules: "skirmish" }, outcome: null, fault: null };
  expect(summaryOf(bothPlaced)).toMatchObject(unfinished);
  expect(summaryOf(won, (text) => text.slice(0, -5))).toMatchObject(unfinished);
});

test("a skim believes the first and last lines, where a replay finds the damage between them", () => {
  const damagedWithin = (text) => `\n${text.replace('"seq":3', "?")}\r\n`;
  expect(summaryOf(won, damagedWithin)).toMatchObject({ outcome: WIN, fault: null });
  expect(summaryOf(won, damagedWithin, "replay")).toMatchObject({
    outcome: null,
    fault: expect.stringMatching(/^a.jsonl:5: broken JSON/),
  });
});

test("a bad last line is reported, and leaves no result", () => {
  expect(summaryOf(won, (text) => `${text}oops\n`)).toMatchObject({
    game: { rules: "skirmish" },
    outcome: null,
    fault: 'a.jsonl:8: broken JSON: "oops"',
  });
});

test.each([
  [() => "", "the log holds no whole event"],
  [(text) => text.replace(/.*\n/, ""), "seq is 1 where 0 should come: a gap in the log"],
])("a file with no first event is listed with its fault (%#)", (edit, cause) => {
  const fault = `a.jsonl:1: ${cause}`;
  expect(summaryOf(won, edit)).toEqual({ name: "a.jsonl", game: null, outcome: null, fault });
});

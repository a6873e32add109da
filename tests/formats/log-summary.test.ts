import { expect, test } from "vitest";
import { summariseLog } from "../../engine/formats/log-summary.ts";
import { writeLog } from "../../engine/formats/log.ts";
import { createGame, ruleSets } from "../../engine/index.ts";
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

test.each(["skim", "replay"])("a %s gives the reason for a forfeit", (depth) => {
  const gaveUp = [...bothPlaced, { type: "forfeit", player: 0, reason: "timed-out" }];
  expect(summaryOf(gaveUp, undefined, depth)).toMatchObject({
    outcome: { winner: 1, reason: "forfeit" },
    forfeit: "timed-out",
  });
  expect(summaryOf(won, undefined, depth)).not.toHaveProperty("forfeit");
  expect(summaryOf(gaveUp, (text) => text.replace(/.*\n$/, ""), depth)).not.toHaveProperty(
    "forfeit",
  );
});

test("only rules that are not what their name promises get a title", () => {
  const listed = (rules) =>
    summariseLog("a.jsonl", Buffer.from(writeLog(createGame({ rules }).events)), "skim").game;
  expect(listed(ruleSets.classic)).not.toHaveProperty("title");
  expect(listed({ ...ruleSets.classic, size: 12 })).toMatchObject({
    rules: "classic",
    title: "classic with house rules",
  });
});

test("a skim does not believe a log whose first line is damaged, or no first event", () => {
  const start = (text) => text.split("\n")[0];
  expect(summaryOf(won, (text) => `?\n${start(text)}\n${text.split("\n").at(-2)}\n`)).toMatchObject(
    {
      game: null,
      fault: expect.stringMatching(/^a.jsonl:1: broken JSON/),
    },
  );
});

test("a skim passes over lines of white space at the end", () => {
  const damagedWithin = (text) => `${text.replace('"seq":3', "?")} \t\n`;
  expect(summaryOf(won, damagedWithin)).toMatchObject({ outcome: WIN, fault: null });
});

import { describe, expect, test } from "vitest";
import { readLog, writeLog } from "../../engine/formats/log.ts";
import { bothPlaced, fire, gameAfter, won } from "../support/stories.ts";

/** A log of seven lines. */
function saved(commands = won, options) {
  const { events } = gameAfter(commands, options);
  const text = writeLog(events);
  return { events, text, lines: text.split("\n").slice(0, -1) };
}

const joined = (lines) => `${lines.join("\n")}\n`;
const throughJq = (change) => (text) => text.replace(/.+/g, (line) => change(JSON.parse(line)));

function faultWith(line, fields) {
  const { events } = saved();
  return readLog(writeLog(events.with(line - 1, { ...events[line - 1], ...fields }))).fault;
}

test("a log is one event a line, with its fields in a fixed order", () => {
  const moves = [fire(0, "Z1", { line: 5 }), fire(0, "B2", { line: 6 }), ...won.slice(3)];
  const { text } = saved([...bothPlaced, ...moves]);
  expect(text.replace(/"(at|id)":"[^"]+"/g, '"$1":"…"')).toBe(
    joined([
      '{"seq":0,"type":"game.created","at":"…","format":1,"id":"…","seed":"7","first":0,"rules":{"name":"skirmish","size":5,"labels":"A1","fleet":[3,2],"allowedFleets":"any","announceSinking":true,"repeatedShot":"refused","maxRounds":1000},"players":[{"name":"Player 1","kind":"human"},{"name":"Player 2","kind":"human"}]}',
      '{"seq":1,"type":"fleet.placed","at":"…","player":0,"lengths":[3,2],"ships":[{"start":{"row":0,"col":0},"end":{"row":0,"col":1}},{"start":{"row":2,"col":0},"end":{"row":4,"col":0}}]}',
      '{"seq":2,"type":"fleet.placed","at":"…","player":1,"lengths":[2],"ships":[{"start":{"row":1,"col":1},"end":{"row":1,"col":2}}]}',
      '{"seq":3,"type":"move.refused","at":"…","player":0,"input":"Z1","reason":"off-board","line":5}',
      '{"seq":4,"type":"shot.fired","at":"…","player":0,"square":{"row":1,"col":1},"result":"hit","line":6}',
      '{"seq":5,"type":"shot.fired","at":"…","player":1,"square":{"row":4,"col":4},"result":"miss"}',
      '{"seq":6,"type":"shot.fired","at":"…","player":0,"square":{"row":1,"col":2},"result":"sunk","length":2}',
      '{"seq":7,"type":"game.ended","at":"…","winner":0,"reason":"fleet-sunk","rounds":2}',
    ]),
  );
  expect(writeLog(readLog(text).events)).toBe(text);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["blank lines and indents", (text) => `\n${text.replaceAll("\n", "\n \r\n\t")}`],
  ["no final newline", (text) => text.trimEnd()],
  [
    "reordered keys",
    throughJq((event) => JSON.stringify(Object.fromEntries(Object.entries(event).reverse()))),
  ],
  ["added fields", throughJq((event) => JSON.stringify({ format: 9, code: "x", ...event }))],
  ["added fields within", (text) => text.replaceAll('"row":', '"note":null,"row":')],
])("a log with %s holds the same game", (_, edit) => {
  const { text } = saved();
  const { events, fault, tornLine } = readLog(edit(text));
  expect({ fault, tornLine }).toEqual({ fault: null, tornLine: null });
  expect(writeLog(events)).toBe(text);
});

test.each([
  "李小龙 عمر Zoë",
  "👩‍🚀",
  `"O'Neil" \\ </script>`,
  "a\u2028b\u2029",
  "\x1b[2J\0\r\n\x9b",
  "\ud83d",
  "",
])("the name %j survives the log, which stays safe to print", (name) => {
  const { text, lines } = saved([], { players: [0, 1].map(() => ({ name, kind: "human" })) });
  expect(readLog(Buffer.from(text).toString()).events[0].players[1].name).toBe(name);
  expect(lines).toEqual([expect.not.stringMatching(/[\p{Cc}\u2028\u2029]/u)]);
});

test("an unfinished game is sound", () => {
  expect(readLog(saved(bothPlaced).text)).toMatchObject({ fault: null, states: { length: 3 } });
});

describe("a last line that a crash left half written", () => {
  test.each(['{"seq":4,"ty', "{", "\0\0\0\0"])("%j is skipped, and is no fault", (torn) => {
    const { events, lines } = saved();
    expect(readLog(`\n${joined(lines.slice(0, 4))}${torn}`)).toMatchObject({
      events: events.slice(0, 4),
      fault: null,
      tornLine: 6,
    });
  });

  test("is damage once a newline follows it", () => {
    const { events, lines } = saved();
    expect(readLog(joined(lines.with(4, '{"seq":4,"ty')))).toMatchObject({
      events: events.slice(0, 4),
      fault: { code: "invalid", line: 5, message: 'broken JSON: "{"seq":4,"ty"' },
      tornLine: null,
    });
  });
});

test.each([
  ["", 1, "the log holds no whole event"],
  ["\n\n", 1, "the log holds no whole event"],
  ['\n{"seq":0', 2, "the log holds no whole event"],
  ["\nhello\n", 2, 'broken JSON: "hello"'],
  [
    '{\n  "seq": 0\n}\n',
    1,
    "broken JSON; a log has one whole event on each line, as jq -c writes it",
  ],
  ["[\n{}\n]\n", 1, "broken JSON; a log has one whole event on each line, as jq -c writes it"],
  ["[]\n", 1, "not an event; each line of a log is one JSON object"],
  ["null\n", 1, "not an event; each line of a log is one JSON object"],
  ["7", 1, "not an event; each line of a log is one JSON object"],
  ["{}\n", 1, "an event needs a type"],
  ['{"type":["shot.fired"]}\n', 1, "an event needs a type"],
])("%j is no log", (text, line, message) => {
  const fault = { code: "invalid", line, message };
  expect(readLog(text)).toEqual({ events: [], states: [], fault, tornLine: null });
});

test.each([
  [1, { seed: undefined }, "game.created: seed is missing"],
  [1, { format: 0 }, "game.created: format: Invalid type: Expected (1 | 2) but received 0"],
  [1, { format: "2" }, 'game.created: format: Invalid type: Expected (1 | 2) but received "2"'],
  [2, { ships: undefined }, "fleet.placed: ships is missing"],
  [4, { seq: "3" }, 'shot.fired: seq: Invalid type: Expected number but received "3"'],
  [
    4,
    { square: { row: 1.5, col: 1 } },
    "shot.fired: square.row: Invalid safe integer: Received 1.5",
  ],
  [
    4,
    { player: "\x1b" },
    'shot.fired: player: Invalid type: Expected (0 | 1) but received "\\u001b"',
  ],
  [7, { winner: undefined }, "game.ended: winner is missing"],
])("line %i with %j names the field", (line, fields, message) => {
  expect(faultWith(line, fields)).toEqual({ code: "invalid", line, message });
});

test("a long value does not make a long message", () => {
  expect(faultWith(4, { result: "x".repeat(5000) }).message.length).toBeLessThan(250);
  expect(faultWith(2, { lengths: Array(5000).fill(1) }).message.length).toBeLessThan(250);
});

describe("what only a newer release could read is never guessed at", () => {
  const UPGRADE = "upgrade battleship to open it";

  test.each([{}, { type: "match.begun" }, { seq: undefined }])("format 3, with %j", (fields) => {
    expect(faultWith(1, { format: 3, ...fields })).toEqual({
      code: "unsupported",
      line: 1,
      message: `the log is in format 3, and this release reads up to 2; ${UPGRADE}`,
    });
  });

  test.each(["mine.laid", "constructor"])("the event type %s", (type) => {
    expect(faultWith(4, { type })).toEqual({
      code: "unsupported",
      line: 4,
      message: `unknown event type "${type}"; ${UPGRADE}`,
    });
  });
});

describe("limits", () => {
  const KIB = 1024;

  test("a line may take 64 KiB, and not a byte more", () => {
    const { lines } = saved();
    const faultAt = (line) => readLog(joined(lines.with(3, line))).fault;
    const fault = { code: "too-large", line: 4, message: "the line is longer than 64 KiB" };
    expect(faultAt(lines[3].padEnd(64 * KIB))).toBeNull();
    expect(faultAt(lines[3].padEnd(64 * KIB + 1))).toEqual(fault);
    expect(faultAt(lines[3].padEnd(64 * KIB, "\u00a0"))).toEqual(fault);
  });

  test("a log may take 16 MiB, and not a byte more", () => {
    const { text, events } = saved();
    const blank = `${" ".repeat(16 * KIB - 1)}\n`;
    const padded = text + blank.repeat(KIB);
    expect(readLog(padded.slice(0, 16 * KIB * KIB)).fault).toBeNull();
    expect(readLog(padded.slice(0, 16 * KIB * KIB + 1))).toMatchObject({
      events,
      fault: { code: "too-large", line: 7 + KIB, message: "the log is longer than 16 MiB" },
    });
  });
});

/** Player 1's side of a script: who takes the seat, and the file that they play from. */

import type { GameEvent, Level, RuleSet, Square } from "../../../machines/events.ts";
import type { LiveGame } from "../../game/live-game.ts";
import { isSameSquare, parseBotShot, parseSquare, squareWord } from "../../rules/square.ts";
import { chooseShot } from "../../players/choose-shot.ts";
import type { PlayerSpec } from "../../players/player-spec.ts";
import type { Move } from "../../game/loop.ts";
import { toJson } from "../../text/quoting.ts";

export const SHOTS_FILE = "opponent.txt";
export const BOT_FILE = "opponent.cjs";

export interface Seating {
  readonly spec: PlayerSpec;
  readonly files: ReadonlyMap<string, string>;
}

type Turn = Extract<GameEvent, { type: "shot.fired" | "move.refused" | "player.forfeited" }>;

export function turnsOf(events: readonly GameEvent[]): Turn[] {
  return events.filter(
    (event): event is Turn => "player" in event && event.player === 1 && !("ships" in event),
  );
}

/**
 * The logged opponent, if it can be had: a person, or a level that still fires the same shots.
 * Otherwise a file of its shots stands in. Where a file cannot give its turns, a small bot does.
 */
export function seatOpponent(game: LiveGame, seed: string, canRunBot: boolean): Seating {
  const { rules, players } = game.created;
  const { kind } = players[1];
  const needsNoFile = kind !== "script" && kind !== "bot";
  if (needsNoFile && (kind === "human" || firesTheSame(kind, game, seed))) {
    return { spec: { kind }, files: new Map() };
  }
  const turns = turnsOf(game.events);
  const fitting = turns.filter((turn) => fitsShotsFile(rules, turn));
  if (!canRunBot || (kind !== "bot" && fitting.length === turns.length)) {
    const shots = movesOf(rules, fitting).map((move) => `${"input" in move ? move.input : ""}\n`);
    const spec = { kind: "script", file: SHOTS_FILE } as const;
    return { spec, files: new Map([[SHOTS_FILE, shots.join("")]]) };
  }
  const spec = { kind: "bot", command: `node ${BOT_FILE}` } as const;
  return { spec, files: new Map([[BOT_FILE, writeBot(game)]]) };
}

function firesTheSame(level: Level, game: LiveGame, seed: string): boolean {
  const view = game.viewFor(1);
  return turnsOf(game.events).every(
    (turn) =>
      turn.type === "shot.fired" &&
      isSameSquare(chooseShot(level, view.slice(0, turn.seq), seed), turn.square),
  );
}

function fitsShotsFile(rules: RuleSet, turn: Turn): boolean {
  if (turn.type === "shot.fired") return true;
  if (turn.type === "player.forfeited") return turn.reason === "too-many-refusals";
  return turn.reason === "already-shot" && aimOf(rules, turn.input) !== null;
}

const aimOf = (rules: RuleSet, input: string): Square | null =>
  parseBotShot(input) ?? parseSquare(rules, input);

/** The logged turns as a seat's answers. */
export function movesOf(rules: RuleSet, turns: readonly Turn[]): Move[] {
  let refused: Move | undefined;
  return turns.map((turn): Move => {
    if (turn.type === "shot.fired") {
      return { type: "fire", square: turn.square, input: squareWord(rules, turn.square) };
    }
    if (turn.type === "move.refused") {
      return (refused = { type: "fire", square: aimOf(rules, turn.input), input: turn.input });
    }
    // The refusal that passes the limit is not logged. The one before it would be refused again.
    const isOverLimit = turn.reason === "too-many-refusals";
    return (isOverLimit && refused) || { type: "forfeit", reason: turn.reason };
  });
}

function botAnswer(move: Move): string {
  if (move.type === "forfeit") return move.reason === "resigned" ? "resign" : `${move.reason}`;
  if (parseBotShot(move.input ?? "")) return `${move.input}`;
  const { row, col } = (typeof move.square === "object" && move.square) || { row: -1, col: -1 };
  return `fire ${row} ${col}`;
}

function writeBot({ state, events }: LiveGame): string {
  const answers = movesOf(state.rules, turnsOf(events)).map(botAnswer);
  const { ships } = state.boards[1];
  const ends = ships?.flatMap(({ start, end }) => [start.row, start.col, end.row, end.col]);
  return `// A bot that gives the answers in a log again. Written by battleship script.
const fleet = ${toJson(ends ? `ships ${ends.join(" ")}` : (answers[0] ?? "crashed"))};
const turns = ${toJson(answers)};

function answer(text = "crashed") {
  if (text === "crashed") process.exit(1);
  if (text !== "timed-out") console.log(text);
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const [word] = line.split(" ");
    if (word === "battleship") answer("hello 1");
    if (word === "place") answer(fleet);
    if (word === "turn") answer(turns.shift());
  });
`;
}

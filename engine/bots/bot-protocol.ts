/** The lines of the bot protocol, to and from text. docs/bots.md describes each. */

import type { Player, RuleSet, Ship, ShotFired, Square, ViewEvent } from "../../machines/events.ts";
import type { FleetAnswer, Move } from "../game/loop.ts";
import { formatOf } from "../rules/log-format.ts";
import { deriveSeed } from "../rules/random.ts";

const VERSION = 1;

/** A line that a bot must answer. */
export interface Question<Answer> {
  readonly line: string;
  /** The forms of an answer, for a message. */
  readonly expected: string;
  /** Null for a line that is no answer. */
  parse(line: string): Answer | null;
}

export const GREETING: Question<true> = {
  line: `battleship ${VERSION}`,
  expected: `"hello ${VERSION}"`,
  parse: (line) =>
    numbersAfter(line, "hello", (numbers) => numbers.join() === `${VERSION}`) && true,
};

export const TURN: Question<Move> = {
  line: "turn",
  expected: `"fire ROW COL" or "resign"`,
  parse(line) {
    if (numbersAfter(line, "resign", isEmpty)) return { type: "forfeit" };
    const numbers = numbersAfter(line, "fire", ({ length }) => length === 2);
    return numbers && { type: "fire", square: squareFrom(numbers, 0), input: line };
  },
};

export function placing({ fleet }: RuleSet): Question<FleetAnswer> {
  return {
    line: `place ${fleet.join(" ")}`,
    expected: `"random", or "ships" with ROW COL ROW COL for each ship`,
    parse(line) {
      if (numbersAfter(line, "random", isEmpty)) return { type: "place" };
      const numbers = numbersAfter(line, "ships", ({ length }) => length % 4 === 0);
      return numbers && { type: "place", ships: shipsFrom(numbers) };
    },
  };
}

/** The line's numbers, if it is this word followed by numbers that fit. */
function numbersAfter(
  line: string,
  word: string,
  fit: (numbers: number[]) => boolean,
): number[] | null {
  const [first, ...rest] = line.trim().split(/\s+/);
  if (first?.toLowerCase() !== word || !rest.every((text) => /^-?\d{1,9}$/.test(text))) return null;
  // Adding zero turns -0 into the 0 that a log would give back.
  const numbers = rest.map((text) => Number(text) + 0);
  return fit(numbers) ? numbers : null;
}

function isEmpty(numbers: readonly number[]): boolean {
  return numbers.length === 0;
}

function squareFrom(numbers: readonly number[], at: number): Square {
  return { row: numbers[at] ?? 0, col: numbers[at + 1] ?? 0 };
}

function shipsFrom(numbers: readonly number[]): Ship[] {
  return Array.from({ length: numbers.length / 4 }, (_, ship) => ({
    start: squareFrom(numbers, 4 * ship),
    end: squareFrom(numbers, 4 * ship + 2),
  }));
}

/** It fits a C `int`, and says nothing of the game's seed or of the other player's. */
export function botSeed(gameSeed: string, player: Player): number {
  return Number.parseInt(deriveSeed(gameSeed, "bot", player).slice(0, 8), 16) >>> 1;
}

/** An event of a player's view, as that player's bot is told it. */
export function eventLines(event: ViewEvent, player: Player, seed: number): string[] {
  switch (event.type) {
    case "game.created": {
      const { size, name, announceSinking, repeatedShot, contact, turn } = event.rules;
      const sinkings = announceSinking ? "announced" : "silent";
      // A log may give its rule set any name, but a line holds only words.
      const word = name.replace(/[^\w-]/g, "_") || "_";
      const house = formatOf(event.rules) === 1 ? [] : [`house ${contact} ${turn}`];
      return [`game ${size} ${seed}`, `rules ${word} ${sinkings} ${repeatedShot}`, ...house];
    }
    case "fleet.placed":
      if (event.player !== player) return [`enemy ${event.lengths.join(" ")}`];
      return (event.ships ?? []).map(({ start, end }) => `ship ${words(start)} ${words(end)}`);
    case "shot.fired": {
      const word = event.player === player ? "shot" : "incoming";
      return [`${word} ${words(event.square)} ${resultWords(event)}`];
    }
    case "move.refused":
      return event.player === player ? [`refused ${event.reason}`] : [];
    case "player.forfeited":
      return [];
    case "game.ended": {
      const result = event.winner === null ? "drawn" : event.winner === player ? "won" : "lost";
      return [`end ${result} ${event.reason}`];
    }
  }
}

function words({ row, col }: Square): string {
  return `${row} ${col}`;
}

function resultWords({ result, length, repeat }: ShotFired): string {
  if (repeat) return "repeat";
  return result === "sunk" ? `sunk ${length}` : result;
}

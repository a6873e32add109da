import {
  covers,
  parseSquare,
  shipAt,
  type Player,
  type Square,
  type ViewEvent,
} from "../../engine/browser.ts";
import { isWithin, type ChartArrow, type ChartState } from "./chart.ts";
import type { TracedStep } from "./steps.ts";

export const KINDS = {
  All: () => true,
  Hits: (event) => event.type === "shot.fired" && event.result !== "miss",
  Refused: (event) => event.type === "move.refused",
  Repeated: (event) => event.type === "shot.fired" && event.repeat === true,
} satisfies Record<string, (event: ViewEvent) => boolean>;

export type Kind = keyof typeof KINDS;

/** What can be clicked in the statechart. */
export type ChartPart = ChartState | ChartArrow;

export interface BoardSquare {
  /** Whose waters. */
  readonly board: Player;
  readonly square: Square;
}

/** A step is listed if it meets all of these. */
export interface Filter {
  readonly query: string;
  readonly part: ChartPart | null;
  readonly square: BoardSquare | null;
}

function touchesPart({ from, to, arrows }: TracedStep, part: ChartPart): boolean {
  if ("id" in part) return arrows.includes(part.id);
  return [...from, ...to].some((leaf) => isWithin(leaf, part.path));
}

/** A ship was placed on it, a move was aimed at it, or the ship on it sank. */
function touchesSquare({ event, state }: TracedStep, { board, square }: BoardSquare): boolean {
  const isIt = (aim: Square | null): boolean => aim?.row === square.row && aim.col === square.col;
  const ship = shipAt(state.boards[board], square);
  switch (event.type) {
    case "fleet.placed":
      return event.player === board && ship !== undefined;
    case "shot.fired": {
      const sankIt = event.result === "sunk" && ship !== undefined && covers(ship, event.square);
      return event.player !== board && (isIt(event.square) || sankIt);
    }
    case "move.refused":
      return event.player !== board && isIt(parseSquare(state.rules, event.input ?? ""));
    default:
      return false;
  }
}

/** Every word must occur, and none that follows a minus. */
function searchFor(query: string): (text: string) => boolean {
  // "player 1" is one term: on its own, the 1 would match nearly anything.
  const terms = query.toLowerCase().match(/-?player [01]\b|\S+/g) ?? [];
  const tests = terms.map((term) => {
    const excluded = term.length > 1 && term.startsWith("-");
    const word = excluded ? term.slice(1) : term;
    // Nor should stdin:7 find stdin:70.
    const needle = /^(#|stdin:)\d+$/.test(word) ? `${word} ` : word;
    return (text: string) => text.includes(needle) !== excluded;
  });
  return (text) => tests.every((test) => test(text));
}

export function filterSteps(steps: readonly TracedStep[], filter: Filter): TracedStep[] {
  const { query, part, square } = filter;
  const matches = searchFor(query);
  return steps.filter(
    (step) =>
      matches(step.text) &&
      (!part || touchesPart(step, part)) &&
      (!square || touchesSquare(step, square)),
  );
}

/** The place in the list of the first step at or after `seq`; the list's length if there is none. */
export function placeOf(steps: readonly TracedStep[], seq: number): number {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((steps[middle]?.event.seq ?? seq) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}

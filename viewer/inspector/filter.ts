import {
  covers,
  isSameSquare,
  markAt,
  parseSquare,
  shipAt,
  type Player,
  type Square,
} from "../../engine/browser.ts";
import { knownWrecks } from "../board/wrecks.ts";
import { isWithin, type ChartArrow, type ChartState } from "./chart.ts";
import type { Step } from "./steps.ts";

export const KINDS = {
  All: () => true,
  Hits: ({ game }) => game?.event.type === "shot.fired" && game.event.result !== "miss",
  Refused: ({ isRefused }) => isRefused,
  Repeated: ({ game }) =>
    (game?.event.type === "shot.fired" && game.event.repeat === true) ||
    (game?.event.type === "move.refused" && game.event.reason === "already-shot"),
} satisfies Record<string, (step: Step) => boolean>;

export type Kind = keyof typeof KINDS;

/** What can be clicked in the statechart. */
export type ChartPart = ChartState | ChartArrow;

export interface BoardSquare {
  /** Whose waters. */
  readonly board: Player;
  readonly square: Square;
}

export function touchesPart(step: Step, part: ChartPart): boolean {
  if ("id" in part) return step.arrows.includes(part.id);
  // A state may be entered and left again within one step, as the second `placed` is.
  const targets = step.transition?.arrows.flatMap(({ target }) => target ?? []) ?? [];
  const paths = [...step.from, ...step.to, ...targets.map(({ path }) => path.join("."))];
  return step.machine === part.machine && paths.some((path) => isWithin(path, part.path));
}

/** The square that a step's move named, whether or not it was taken. */
export function aimOf({ game }: Step): Square | null {
  if (game?.event.type === "shot.fired") return game.event.square;
  if (game?.event.type !== "move.refused") return null;
  return parseSquare(game.state.rules, game.event.input ?? "");
}

/**
 * Whether a step placed a ship on the square, aimed at it, or sank its ship. It goes by all that
 * `steps` make known, so a player finds the sinking of a ship that they never saw placed.
 */
export function squareFilter(steps: readonly Step[], { board, square }: BoardSquare) {
  const games = steps.flatMap(({ game }) => game ?? []);
  const waters = games.at(-1)?.state.boards[board];
  const wrecks = () =>
    knownWrecks(
      games.map(({ event }) => event),
      board,
    );
  const ship = waters?.ships ? shipAt(waters, square) : wrecks().find((one) => covers(one, square));
  const holdsShip =
    ship !== undefined || (waters !== undefined && markAt(waters, square) === "hit");

  return (step: Step): boolean => {
    const event = step.game?.event;
    if (!event || !("player" in event)) return false;
    if (event.type === "fleet.placed") return event.player === board && holdsShip;
    const aim = aimOf(step);
    if (!aim || event.player === board) return false;
    const sankIt = "result" in event && event.result === "sunk" && ship && covers(ship, aim);
    return isSameSquare(aim, square) || sankIt === true;
  };
}

/** The place in a list of the first entry at or after `position`; its length if there is none. */
export function placeOf(list: readonly { position: number }[], position: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.position ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where ↑, ↓, Page Up or Page Down leads in a list that shows `page` of these steps at a time. */
export function stepForKey(
  event: KeyboardEvent,
  steps: readonly Step[],
  position: number,
  page: number,
): Step | undefined {
  const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[event.key];
  if (!move) return undefined;
  event.preventDefault();
  const place = placeOf(steps, position);
  // From a step that is not in the list, `place` is already the next one down.
  const to = place + (move > 0 && steps[place]?.position !== position ? move - 1 : move);
  return steps[Math.max(0, Math.min(to, steps.length - 1))];
}

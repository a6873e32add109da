import {
  covers,
  isSameSquare,
  markAt,
  parseSquare,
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
  const events = games.map(({ event }) => event);
  const ship = (waters?.ships ?? knownWrecks(events, board)).find((one) => covers(one, square));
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
  const place = list.findIndex((entry) => entry.position >= position);
  return place < 0 ? list.length : place;
}

/** The step of a list that is `by` rows down from `position`, or as far as the list goes. */
export function stepAfter(steps: readonly Step[], position: number, by: number): Step | undefined {
  const place = placeOf(steps, position);
  // From a step that is not in the list, `place` is already the next one down.
  const to = place + (by > 0 && steps[place]?.position !== position ? by - 1 : by);
  return steps[Math.max(0, Math.min(to, steps.length - 1))];
}

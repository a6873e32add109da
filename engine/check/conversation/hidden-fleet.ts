/** What the shots at a fleet that we cannot see say about it. */

import type { Square } from "../../../machines/events.ts";
import { shipsOf } from "../../formats/course-file.ts";
import { squeeze } from "../../formats/printed/claims.ts";
import { squareAt, squareIndex } from "../../rules/square.ts";
import { findFits, type FleetClaims } from "../search-fleet.ts";
import type { Told } from "./reply.ts";
import { countSquares, type Wording } from "./wording.ts";

/** The first shot at a square. */
export type ToldShot = Told & { readonly square: Square };

export function lengthNamed({ file }: Wording, name: string | undefined): number | undefined {
  const plain = (text = ""): string => squeeze(text).toLowerCase();
  return shipsOf(file).find((ship) => ship.name && plain(ship.name) === plain(name))?.length;
}

/** `told` is how much of a sinking is to be believed. */
export function fleetClaimsOf(
  wording: Wording,
  shots: readonly ToldShot[],
  told: "nothing" | "sinkings" | "names",
): FleetClaims {
  const known = shots.filter(({ result }) => result);
  const hits = known.filter(({ result }) => result === "hit");
  const isSunk = hits.length === countSquares(wording);
  const sinks = (shot: ToldShot): FleetClaims["shots"][number]["sinks"] => {
    // The words that end the game may stand for the last sinking.
    if (told === "nothing" || (isSunk && !shot.sunk && shot === hits.at(-1))) return "unknown";
    return shot.sunk
      ? ((told === "names" ? lengthNamed(wording, shot.sunk.name) : null) ?? "some")
      : "none";
  };
  return {
    shots: known.map((shot) => ({
      index: squareIndex(wording.rules.size, shot.square),
      isHit: shot.result === "hit",
      sinks: sinks(shot),
    })),
    picture: null,
    isSunk,
  };
}

/** How much likelier a ship is to lie somewhere for each hit that it would explain. */
const HIT_WEIGHT = 20;

/** The unshot square that most, or fewest, ships could cover. Null once the board is used up. */
export function aimAt(wording: Wording, shots: readonly ToldShot[], toWin: boolean): Square | null {
  const { rules, file } = wording;
  const claimed = {
    ...fleetClaimsOf(wording, shots, file.says?.sunk ? "sinkings" : "nothing"),
    isSunk: false,
  };
  const weights = new Map(Array.from({ length: rules.size ** 2 }, (_, index) => [index, 0]));
  for (const { square } of shots) weights.delete(squareIndex(rules.size, square));
  for (const { squares } of findFits(rules, claimed, [...new Set(rules.fleet)])) {
    const open = squares.filter((index) => weights.has(index));
    for (const index of open)
      weights.set(index, (weights.get(index) ?? 0) + HIT_WEIGHT ** (squares.length - open.length));
  }
  const [best] = [...weights].sort(([, a], [, b]) => (toWin ? b - a : a - b));
  return best ? squareAt(rules.size, best[0]) : null;
}

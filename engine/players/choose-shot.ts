import { LEVELS, type Level, type Square, type View } from "../../machines/events.ts";
import { admiralShot } from "../analysis/admiral.ts";
import { expertShot } from "../analysis/expert.ts";
import { hardShot } from "../analysis/hard.ts";
import { observe, type Observation } from "../analysis/observation.ts";
import { easyShot, mediumShot } from "./simple-levels.ts";

type Shooter = (seen: Observation, seed: string, earlier: readonly View[]) => Square;

export const SHOOTERS: Record<Level, Shooter> = {
  easy: easyShot,
  medium: mediumShot,
  hard: hardShot,
  expert: expertShot,
  admiral: admiralShot,
};

/** The mistakes that a caller in plain JavaScript is likely to make. */
export function checkArguments(level: Level, earlier: readonly View[]): void {
  if (!LEVELS.includes(level)) throw new RangeError(`there is no opponent called ${level}`);
  if (!Array.isArray(earlier) || !earlier.every(Array.isArray)) {
    throw new TypeError("earlier is a list of views, one for each earlier game");
  }
}

/**
 * Where a computer opponent shoots, given a player's view. The same inputs give the same shot.
 * `earlier` holds that player's last view of each earlier game of the match, oldest first.
 */
export function chooseShot(
  level: Level,
  view: View,
  seed: string,
  earlier: readonly View[] = [],
): Square {
  checkArguments(level, earlier);
  return SHOOTERS[level](observe(view), seed, earlier);
}

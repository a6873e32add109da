import type { Level, Square, View } from "../../machines/events.ts";
import { easyShot } from "./easy.ts";
import { hardShot } from "./hard.ts";
import { mediumShot } from "./medium.ts";
import { observe, type Observation } from "./observation.ts";

const OPPONENTS: Partial<Record<Level, (seen: Observation, seed: string) => Square>> = {
  easy: easyShot,
  medium: mediumShot,
  hard: hardShot,
};

/** Where a computer opponent shoots, given a player's view. The same inputs give the same shot. */
export function chooseShot(level: Level, view: View, seed: string): Square {
  const opponent = OPPONENTS[level];
  if (!opponent) throw new RangeError(`there is no opponent called ${level}`);
  return opponent(observe(view), seed);
}

import type { Level, Square, View } from "../../machines/events.ts";
import { expertShot } from "../analysis/expert.ts";
import { hardShot } from "../analysis/hard.ts";
import { observe, type Observation } from "../analysis/observation.ts";
import { easyShot } from "./easy.ts";
import { mediumShot } from "./medium.ts";

const OPPONENTS: Record<Level, (seen: Observation, seed: string) => Square> = {
  easy: easyShot,
  medium: mediumShot,
  hard: hardShot,
  expert: expertShot,
};

/** Where a computer opponent shoots, given a player's view. The same inputs give the same shot. */
export function chooseShot(level: Level, view: View, seed: string): Square {
  if (!Object.hasOwn(OPPONENTS, level))
    throw new RangeError(`there is no opponent called ${level}`);
  return OPPONENTS[level](observe(view), seed);
}

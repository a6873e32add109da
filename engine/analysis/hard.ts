import type { Square } from "../../machines/events.ts";
import { squareAt } from "../rules/square.ts";
import { pickShot, type Observation } from "./observation.ts";
import { overlapMap } from "./overlap.ts";
import { positionOf, squaresMarked, UNSHOT } from "./position.ts";
import { DESTROYER, inSmallestCover } from "./vertex-cover.ts";

/** Favours the Destroyer's cover, since overlap alone leaves gaps to search later. Tuned by play. */
const COVER_BIAS = 1.25;
/** Scores that differ only by rounding are a tie. The seed settles it, so openings vary. */
const TIE = 1e-9;

/** Where the most placements overlap, leaning to the fewest squares that must find the Destroyer. */
export function hardShot(seen: Observation, seed: string): Square {
  const position = positionOf(seen);
  const overlap = overlapMap(position);
  const open = squaresMarked(position, UNSHOT);
  const cover = position.afloat.includes(DESTROYER) ? inSmallestCover(seen.size, open) : null;
  const scores = open.map((square) => overlap[square]! * (cover?.has(square) ? COVER_BIAS : 1));
  const highest = Math.max(...scores);
  const best = open.filter((_, index) => scores[index]! >= highest - TIE);
  return squareAt(seen.size, pickShot(seen, seed, best));
}

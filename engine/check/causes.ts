/** From many failing cases to one small example for each cause. */

import { lineAt } from "../formats/printed/claims.ts";
import type { Check } from "./referee/breach.ts";
import { shrink, type Fault, type Retry } from "./shrink/shrink.ts";
import { traitsOf, type Trait } from "./shrink/traits.ts";
import { keyOf, movesUpTo, STOPPAGES } from "./trial.ts";

/** These change nothing in the game, so they are neither the cause nor the effect of another fault. */
const COSMETIC: readonly Check[] = [
  "wording",
  "white-space",
  "position-format",
  "repeat-mark",
  "ship-name",
  "name",
];

/** What is bound to go wrong too, once this has. */
const EFFECTS: Partial<Record<Check, readonly Check[]>> = {
  fleet: ["result", "sinking", "grid-marks", "early-end", "late-end", "ship-name", "hidden-ships"],
  square: ["result", "sinking", "grid-marks", "attack"],
  result: ["sinking", "early-end", "late-end", "grid-marks"],
  sinking: ["early-end", "late-end"],
  "late-end": ["winner", "round-count"],
};

export function countMoves({ trial, breach }: Fault): number {
  const [own, other] = movesUpTo(trial, breach.step);
  return own + other;
}

const traits = ({ trial }: Fault): Trait[] => traitsOf(trial.test);

const needsNoMore = (cause: Fault, other: Fault): boolean =>
  traits(cause).every((trait) => traits(other).includes(trait));

const dueLine = ({ trial, breach }: Fault): string =>
  lineAt(trial.hearing.reference.text, breach.expectedAt);

/** Whether `other`, shrunk too, is most likely the same bug as `cause`. */
function explains(cause: Fault, other: Fault): boolean {
  const [one, two] = [cause.breach.check, other.breach.check];
  if (one === "wording" && two === "wording" && dueLine(cause) === dueLine(other)) return true;
  if (!needsNoMore(cause, other)) return false;
  if (keyOf(cause.breach) === keyOf(other.breach) || EFFECTS[one]?.includes(two)) return true;
  const isOfTheGame = (check: Check): boolean => ![...COSMETIC, ...STOPPAGES].includes(check);
  const isAlike = traits(cause).length > 0 && needsNoMore(other, cause);
  return isAlike && isOfTheGame(one) && isOfTheGame(two);
}

export async function findCauses(faults: readonly Fault[], retry: Retry): Promise<Fault[]> {
  const bySize = (a: Fault, b: Fault): number => countMoves(a) - countMoves(b);
  const shrunk: Fault[] = [];
  for (const fault of faults.toSorted(bySize)) {
    const isKnown = shrunk.some(
      (known) => keyOf(known.breach) === keyOf(fault.breach) && needsNoMore(known, fault),
    );
    if (!isKnown) shrunk.push(await shrink(fault, retry));
  }
  const depth = ({ breach }: Fault): number =>
    Object.values(EFFECTS).filter((effects) => effects.includes(breach.check)).length;
  const causes: Fault[] = [];
  const ranked = shrunk.sort(
    (a, b) => depth(a) - depth(b) || traits(a).length - traits(b).length || bySize(a, b),
  );
  for (const fault of ranked)
    if (!causes.some((cause) => explains(cause, fault))) causes.push(fault);
  return causes.sort(bySize);
}

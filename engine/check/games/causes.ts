/** From many failing cases to one small example for each cause. */

import { lineAt } from "../../formats/printed/claims.ts";
import type { Check } from "../checks.ts";
import { shrink, type FailedCase, type Retry } from "./shrink/shrink.ts";
import { traitsOf, type Trait } from "./shrink/traits.ts";
import { keyOf, movesUpTo, STOPPAGES } from "./run-case.ts";

/** These change nothing in the game, so they are neither the cause nor the effect of another fault. */
const COSMETIC: readonly Check[] = [
  "wording",
  "white-space",
  "position-format",
  "repeat-mark",
  "name",
];

/** What is bound to go wrong too, once this has. */
const EFFECTS: Partial<Record<Check, readonly Check[]>> = {
  fleet: ["result", "sinking", "grid-marks", "early-end", "late-end", "ship-name", "hidden-ships"],
  square: ["result", "sinking", "grid-marks", "attack"],
  result: ["sinking", "early-end", "late-end", "grid-marks"],
  sinking: ["early-end", "late-end"],
  name: ["turn-order"],
  "turn-order": ["grid-marks"],
  "late-end": ["winner", "round-count"],
};

export function countMoves({ result, fault }: FailedCase): number {
  const [own, other] = movesUpTo(result, fault.step);
  return own + other;
}

/** Many a bug shows only among more or longer ships, whatever its cause. */
const COMMON: readonly Trait[] = ["several ships", "a ship longer than 2"];

/** Nothing is known once the `umbc` computer has fired: a simpler case may have passed by chance. */
export function needsOf({ result, fault }: FailedCase): Trait[] {
  const isByChance = !result.test.course.isWordForWord && movesUpTo(result, fault.step)[1] > 0;
  return isByChance ? [] : traitsOf(result.test);
}

const marks = (fault: FailedCase): Trait[] =>
  needsOf(fault).filter((trait) => !COMMON.includes(trait));

const needsNoMore = (cause: FailedCase, other: FailedCase): boolean =>
  marks(cause).every((trait) => traitsOf(other.result.test).includes(trait));

/** With a fleet that is not known, any wrong claim shows only as a result that no fleet fits. */
const isVague = ({ result, fault }: FailedCase): boolean =>
  fault.check === "result" && result.comparison.files.includes(null);

const dueLine = ({ result, fault }: FailedCase): string =>
  lineAt(result.comparison.reference.text, fault.expectedAt);

/** Whether `other`, shrunk too, is most likely the same bug as `cause`. */
function explains(cause: FailedCase, other: FailedCase): boolean {
  const [one, two] = [cause.fault.check, other.fault.check];
  if (one === "wording" && two === "wording" && dueLine(cause) === dueLine(other)) return true;
  const areOfTheGame = [one, two].every((check) => ![...COSMETIC, ...STOPPAGES].includes(check));
  if (areOfTheGame && isVague(other)) return true;
  // The easy AI repeats a shot by chance.
  const isRepeat = needsOf(cause).includes("a repeated shot");
  if (one === two && isRepeat && other.result.test.opponent === "easy") return true;
  if (!needsNoMore(cause, other)) return false;
  if (keyOf(cause.fault) === keyOf(other.fault) || EFFECTS[one]?.includes(two)) return true;
  return areOfTheGame && marks(cause).length > 0;
}

export async function findCauses(
  faults: readonly FailedCase[],
  retry: Retry,
): Promise<FailedCase[]> {
  const bySize = (a: FailedCase, b: FailedCase): number => countMoves(a) - countMoves(b);
  const shrunk: FailedCase[] = [];
  for (const fault of faults.toSorted(bySize)) {
    const isKnown = shrunk.some(
      (known) => keyOf(known.fault) === keyOf(fault.fault) && needsNoMore(known, fault),
    );
    if (!isKnown) shrunk.push(await shrink(fault, retry));
  }
  const depth = ({ fault }: FailedCase): number =>
    Object.values(EFFECTS).filter((effects) => effects.includes(fault.check)).length;
  const causes: FailedCase[] = [];
  const ranked = shrunk.sort(
    (a, b) =>
      Number(isVague(a)) - Number(isVague(b)) ||
      marks(a).length - marks(b).length ||
      depth(a) - depth(b) ||
      bySize(a, b),
  );
  for (const fault of ranked)
    if (!causes.some((cause) => explains(cause, fault))) causes.push(fault);
  return causes.sort(bySize);
}

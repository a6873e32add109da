/** From many failing cases to one small example for each cause. */

import { lineAt } from "../../formats/printed/claims.ts";
import { CHECKS, STOPPAGES, type Check } from "../checks.ts";
import { hasEmptyFile } from "./case.ts";
import type { CaseRunner } from "./case-runner.ts";
import { keyOf } from "./referee/referee.ts";
import { countMoves, type FailedCase } from "./run-case.ts";
import { shrinkCase } from "./shrink/shrink-case.ts";
import { FEW_SHIPS, traitsOf } from "./shrink/traits.ts";

/** These change nothing in the game, so they are neither the cause nor the effect of another fault. */
const isCosmetic = (check: Check): boolean => CHECKS[check].topic === "Wording";

/** What is bound to go wrong too, once this has. */
const EFFECTS: Partial<Record<Check, readonly Check[]>> = {
  fleet: ["result", "sinking", "grid-marks", "early-end", "late-end", "ship-name", "hidden-ships"],
  square: ["result", "sinking", "grid-marks", "attack"],
  result: ["sinking", "early-end", "late-end", "grid-marks"],
  sinking: ["early-end", "late-end"],
  "result-twice": ["sinking", "early-end", "late-end"],
  name: ["turn-order"],
  "turn-order": ["grid-marks"],
  "late-end": ["winner", "round-count"],
};

/** Many a bug shows only among more or longer ships, whatever its cause. */
const COMMON = ["several ships", "a ship longer than 2"];

const specialNeeds = ({ needs }: FailedCase): string[] =>
  needs.filter((need) => !COMMON.includes(need));

/** Nearly every shrunk case has few ships, so that counts only where it was shown to be needed. */
function needsNoMore(cause: FailedCase, other: FailedCase): boolean {
  const traits: string[] = traitsOf(other.test);
  const isSameKind = keyOf(cause.fault) === keyOf(other.fault);
  return specialNeeds(cause).every((need) =>
    need === FEW_SHIPS
      ? hasEmptyFile(other.test) || (isSameKind ? traits : other.needs).includes(need)
      : traits.includes(need),
  );
}

/** With a fleet that is not known, any wrong claim shows only as a result that no fleet fits. */
const isVague = ({ comparison, fault }: FailedCase): boolean =>
  fault.check === "result" && comparison.files.includes(null);

const dueLine = ({ comparison, fault }: FailedCase): string =>
  lineAt(comparison.reference.text, fault.expectedAt);

/** Whether `other`, shrunk too, is most likely the same bug as `cause`. */
function explains(cause: FailedCase, other: FailedCase): boolean {
  const [one, two] = [cause.fault.check, other.fault.check];
  if (one === "wording" && two === "wording" && dueLine(cause) === dueLine(other)) return true;
  const areOfTheGame = [one, two].every(
    (check) => !isCosmetic(check) && !STOPPAGES.includes(check),
  );
  if (areOfTheGame && isVague(other)) return true;
  // The easy AI repeats a shot by chance.
  const isRepeat = cause.needs.includes("a repeated shot");
  if (one === two && isRepeat && other.test.opponent === "easy") return true;
  if (!needsNoMore(cause, other)) return false;
  if (keyOf(cause.fault) === keyOf(other.fault) || EFFECTS[one]?.includes(two)) return true;
  return areOfTheGame && specialNeeds(cause).length > 0;
}

/** All that could not be taken away, proven or not. The plainest example of a cause is the best. */
const countSpecial = ({ test }: FailedCase): number =>
  traitsOf(test).filter((trait) => trait !== FEW_SHIPS && !COMMON.includes(trait)).length;

const bySize = (a: FailedCase, b: FailedCase): number => countMoves(a) - countMoves(b);

const depth = ({ fault }: FailedCase): number =>
  Object.values(EFFECTS).filter((effects) => effects.includes(fault.check)).length;

/** The marked faults are dealt with first and alone, so that chance has no say in the mark. */
export async function findCauses(
  all: readonly FailedCase[],
  isMarked: (failed: FailedCase) => boolean,
  runner: CaseRunner,
): Promise<{ failed: FailedCase; isMarked: boolean }[]> {
  const shrunk: FailedCase[] = [];
  const causes: { failed: FailedCase; isMarked: boolean }[] = [];
  for (const marked of [true, false]) {
    const from = shrunk.length;
    for (const failed of all.filter((one) => isMarked(one) === marked).sort(bySize)) {
      const isKnown = shrunk.some(
        (known) => keyOf(known.fault) === keyOf(failed.fault) && needsNoMore(known, failed),
      );
      if (!isKnown) shrunk.push(await shrinkCase(failed, runner, isMarked));
    }
    const ranked = shrunk
      .slice(from)
      .sort(
        (a, b) =>
          Number(isVague(a)) - Number(isVague(b)) ||
          countSpecial(a) - countSpecial(b) ||
          depth(a) - depth(b) ||
          bySize(a, b),
      );
    // An effect may rank before its cause.
    const isOnlyEffect = (failed: FailedCase): boolean =>
      ranked.some(
        (other) =>
          other !== failed &&
          explains(other, failed) &&
          !explains(failed, other) &&
          countSpecial(other) <= countSpecial(failed) &&
          (hasEmptyFile(failed.test) || EFFECTS[other.fault.check]?.includes(failed.fault.check)),
      );
    for (const failed of ranked.filter((one) => !isOnlyEffect(one)))
      if (!causes.some((cause) => explains(cause.failed, failed)))
        causes.push({ failed, isMarked: marked });
  }
  return causes.sort((a, b) => bySize(a.failed, b.failed));
}

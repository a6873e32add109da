/** Makes a failing game as small as it can be, and finds out which of its traits the bug needs. */

import { PLAYERS } from "../../../../machines/events.ts";
import { fleetLengths } from "../../../rules/fleet.ts";
import { shipLength } from "../../../rules/ship.ts";
import { shrink } from "../../shrink.ts";
import { countChances, hasEmptyFile, isAtListedShip, type Case } from "../case.ts";
import type { CaseRunner } from "../case-runner.ts";
import { inputsOf } from "../cases/inputs.ts";
import { keyOf } from "../referee/referee.ts";
import { isFault, type CaseResult, type FailedCase } from "../run-case.ts";
import { cutShort, withFewerMoves, withPlainerMoves, withQuickWin } from "./simpler-moves.ts";
import {
  withFewerShips,
  withFullFleets,
  withPlainerFiles,
  withPlainerMenu,
  withPlainerShips,
  withShipUnderFirstShot,
} from "./simpler-setup.ts";
import { CHANCE_TRAITS, countTraits, FEW_SHIPS, traitsOf, type Trait } from "./traits.ts";

/** In the order that makes later tries cheap and sure. */
const STEPS: readonly ((failed: FailedCase) => Case[])[] = [
  withPlainerMenu,
  (failed) => cutShort(failed, failed.fault.step),
  withShipUnderFirstShot,
  ({ test }) => withQuickWin(test),
  ({ test }) => withFewerShips(test),
  ({ test }) => withPlainerShips(test),
  ({ test }) => withFewerMoves(test),
  ({ test }) => withPlainerFiles(test),
  ({ test }) => withPlainerMoves(test),
];

/** Each change to a case changes its chance too, so while it has any, more tries gain little. */
const TRIES_BY_CHANCE = 40;
/** How many cases without a trait are run, to see whether it is needed. */
const TRIES_WITHOUT = 3;

function sizeOf(test: Case): number {
  const ships = test.files.flatMap((file) => file?.ships ?? []);
  const hits = PLAYERS.flatMap((player) =>
    test.moves[player].filter(({ square }) => isAtListedShip(test, player, square)),
  );
  const moves = test.moves[0].length + (test.opponent === "emulation" ? test.moves[1].length : 0);
  const squares = ships.reduce((sum, ship) => sum + shipLength(ship), 0);
  const small = 100 * moves + 20 * ships.length + 5 * countTraits(test) + squares + hits.length;
  return 10_000 * countChances(test) + small + (test.opponent ? 1 : 0);
}

/** A specification that says nothing of other fleets lets a program count on the usual one. */
function isFair({ course, rules, files }: Case): boolean {
  return (
    course.isWordForWord ||
    files.every((file) => fleetLengths(file?.ships ?? []).join() === rules.fleet.join())
  );
}

export async function shrinkCase(
  start: FailedCase,
  runner: CaseRunner,
  isSure: (failed: FailedCase) => boolean,
): Promise<FailedCase> {
  function failing(result: CaseResult): FailedCase | null {
    const fault = result.faults.find((one) => keyOf(one) === keyOf(start.fault));
    return fault && isFault(fault, true) ? { ...result, fault, needs: [] } : null;
  }
  let [latest, byChance] = [start, 0];
  async function retry(test: Case): Promise<FailedCase | null> {
    if (countChances(latest.test) > 0) byChance++;
    const failed = failing(await runner.runHastily(test));
    latest = failed ?? latest;
    return failed;
  }
  let best = await shrink(start, {
    steps: STEPS.map((step) => (failed: FailedCase) => step(failed).filter(isFair)),
    sizeOf,
    idOf: (test) => JSON.stringify(inputsOf(test)),
    retry,
    isSpent: () => runner.isSpent() || byChance >= TRIES_BY_CHANCE,
  });
  if (best !== start && best.run.end === "timed-out")
    best = failing(await runner.runSurely(best.test)) ?? start;

  const needs: Trait[] = [];
  for (const trait of traitsOf(best.test)) {
    // Where chance has a say, a case without the trait may pass by luck.
    const canTell = isSure(best) || CHANCE_TRAITS.includes(trait);
    if (canTell && (await passesWithout(best, trait, runner))) needs.push(trait);
  }
  return { ...best, needs };
}

/** Whether the same case, with all its other traits, was run without this one and passed. */
async function passesWithout(
  failed: FailedCase,
  trait: Trait,
  runner: CaseRunner,
): Promise<boolean> {
  const { test } = failed;
  const traits = traitsOf(test);
  const isWithout = (other: Case): boolean => {
    const left = traitsOf(other);
    return (
      isFair(other) &&
      traits.every(
        (one) => (one === trait) !== left.includes(one) || (one === FEW_SHIPS && one !== trait),
      )
    );
  };
  const fuller =
    trait === (hasEmptyFile(test) ? "an empty file" : FEW_SHIPS) ? withFullFleets(test) : [];
  const others = [...fuller, ...STEPS.flatMap((step) => step(failed))].filter(isWithout);
  // The nearest in size differ least in any other way.
  const distance = (other: Case): number => Math.abs(sizeOf(other) - sizeOf(test));
  const nearest = (fuller.length > 0 ? fuller : others).sort((a, b) => distance(a) - distance(b));
  let hasPassed = false;
  for (const other of nearest.slice(0, TRIES_WITHOUT)) {
    const { faults, isWhole } = await runner.runHastily(other);
    if (faults.some((one) => keyOf(one) === keyOf(failed.fault))) return false;
    hasPassed ||= isWhole;
  }
  return hasPassed;
}

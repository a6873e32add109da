/** Makes a failing case as small as it can be while it still fails in the same way. */

import { otherPlayer, PLAYERS } from "../../../../machines/events.ts";
import { covers, shipLength } from "../../../rules/ship.ts";
import { squaresOf, type Case } from "../case.ts";
import { inputsOf } from "../cases/inputs.ts";
import type { GameFault } from "../../checks.ts";
import { keyOf, type CaseResult } from "../run-case.ts";
import { cutShort, withFewerMoves, withPlainerMoves } from "./simpler-moves.ts";
import {
  withFewerShips,
  withPlainerFiles,
  withPlainerMenu,
  withPlainerShips,
  withShipUnderFirstShot,
} from "./simpler-setup.ts";
import { countTraits } from "./traits.ts";

export interface FailedCase {
  readonly result: CaseResult;
  readonly fault: GameFault;
}

/** Null once no more runs can be afforded. */
export type Retry = (test: Case) => Promise<CaseResult | null>;

/** In the order that makes later tries cheap and sure. */
const SIMPLIFICATIONS: readonly ((fault: FailedCase) => Case[])[] = [
  ({ result }) => withPlainerMenu(result),
  ({ result, fault }) => cutShort(result, fault.step),
  ({ result }) => withShipUnderFirstShot(result),
  ({ result }) => withFewerShips(result.test),
  ({ result }) => withPlainerShips(result.test),
  ({ result }) => withFewerMoves(result.test),
  ({ result }) => withPlainerFiles(result.test),
  ({ result }) => withPlainerMoves(result.test),
];

/** A simplification is tried only if it lowers this, so shrinking comes to an end. */
function sizeOf(test: Case): number {
  const ships = test.files.flatMap((file) => file?.ships ?? []);
  const hits = PLAYERS.flatMap((player) =>
    squaresOf(test.moves[player]).filter((square) =>
      test.files[otherPlayer(player)]?.ships.some((ship) => covers(ship, square)),
    ),
  );
  const moves = test.moves[0].length + (test.opponent === "emulation" ? test.moves[1].length : 0);
  const squares = ships.reduce((sum, ship) => sum + shipLength(ship), 0);
  const small = 100 * moves + 20 * ships.length + 5 * countTraits(test) + squares + hits.length;
  return 10_000 * countChances(test) + small + (test.opponent ? 1 : 0);
}

/** How many things the program decides at random. */
function countChances({ opponent, menu, files }: Case): number {
  const fleets = PLAYERS.filter((player) => menu[1 + player] === "n" || !files[player]);
  return fleets.length + (opponent === "easy" ? 1 : 0);
}

export async function shrink(start: FailedCase, retry: Retry): Promise<FailedCase> {
  const key = keyOf(start.fault);
  const tried = new Set<string>();
  let best = start;

  /** Whether one of these cases fails too. */
  async function improve(candidates: readonly Case[]): Promise<boolean> {
    const size = sizeOf(best.result.test);
    for (const test of candidates) {
      const inputs = JSON.stringify(inputsOf(test));
      if (tried.has(inputs) || sizeOf(test) >= size) continue;
      tried.add(inputs);
      const result = await retry(test);
      const fault = result?.faults.find((one) => keyOf(one) === key);
      if (!result || !fault) continue;
      best = { result, fault };
      return true;
    }
    return false;
  }

  for (let before: FailedCase | null = null; best !== before;) {
    before = best;
    for (const simplify of SIMPLIFICATIONS) while (await improve(simplify(best)));
  }
  return best;
}

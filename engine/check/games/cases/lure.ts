import { claimsOf, type Claim } from "../../../formats/printed/claims.ts";
import { findShipFault } from "../../../rules/fleet.ts";
import { forward, shipLength } from "../../../rules/ship.ts";
import { withOne, type Case } from "../case.ts";

/**
 * Twenty random shots hardly ever sink a fleet. But most programs draw the same numbers on every
 * run, so a lone ship is put under the first two shots that fell side by side. Null if none did.
 */
export function luring(test: Case, claims: readonly Claim[]): Case | null {
  const shots = claimsOf(claims, "shot").flatMap(({ player, square }) =>
    player === 1 ? square : [],
  );
  const ship = shots
    .flatMap((end, at) => shots.slice(0, at).map((start) => forward({ start, end })))
    .find((one) => !findShipFault(test.rules, one, []) && shipLength(one) === 2);
  const [file] = test.files;
  if (!ship || !file) return null;
  return { ...test, files: withOne(test.files, 0, { ...file, ships: [ship] }) };
}

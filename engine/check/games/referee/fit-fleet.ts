/** Finds a fleet that was never written down, from what a printed game shows of it. */

import { otherPlayer, type Player, type RuleSet, type Ship } from "../../../../machines/events.ts";
import { claimsOf, type Claim } from "../../../formats/printed/claims.ts";
import { SYMBOLS } from "../../../game/grids.ts";
import { isOnBoard, squareIndex } from "../../../rules/square.ts";
import { countFitting, searchFleet, type FleetClaims } from "../../search-fleet.ts";

/**
 * A legal fleet that bears out as much of the game as any can. Playing the game with it then shows
 * the first claim that no fleet could make true.
 */
export function fitFleet(rules: RuleSet, claims: readonly Claim[], owner: Player): Ship[] {
  const { shots, picture, isSunk } = fleetClaimsOf(rules, claims, owner);
  for (const shown of [picture, null]) {
    const fit = (count: number): Ship[] | null => {
      const known = { shots: shots.slice(0, count), picture: shown };
      const fate = isSunk && count === shots.length;
      return (
        searchFleet(rules, { ...known, isSunk: fate }) ??
        searchFleet(rules, { ...known, isSunk: !fate })
      );
    };
    const best =
      fit(shots.length) ??
      (fit(0) && fit(countFitting(shots.length, (count) => fit(count) !== null)));
    if (best) return best;
  }
  throw new RangeError("the rule set's fleet does not fit its board");
}

function fleetClaimsOf(rules: RuleSet, all: readonly Claim[], owner: Player): FleetClaims {
  const { size } = rules;
  const ending = claimsOf(all, "ending")[0];
  const claims = ending ? all.slice(0, all.indexOf(ending)) : all;
  const shots = new Map<number, FleetClaims["shots"][number]>();
  let endsOnAHit = false;
  for (const [at, claim] of claims.entries()) {
    if (claim.kind !== "shot") continue;
    const index = squareIndex(size, claim.square);
    const isNews =
      claim.player === otherPlayer(owner) && isOnBoard(size, claim.square) && !shots.has(index);
    endsOnAHit = isNews && claim.isHit;
    if (isNews)
      shots.set(index, { index, isHit: claim.isHit, sinks: sinks(rules, claims[at + 1]) });
  }
  const grid = owner === 0 ? claimsOf(claims, "grid").find((one) => one.owner === owner) : null;
  const squares = [...(grid?.rows.join("") ?? "")];
  const isShip = (mark: string): boolean => mark === SYMBOLS.ship || mark === SYMBOLS.hit;
  return {
    shots: [...shots.values()],
    picture: squares.length === size * size ? squares.map(isShip) : null,
    isSunk: endsOnAHit && ending !== undefined && ending.winner !== null,
  };
}

function sinks({ announceSinking }: RuleSet, next: Claim | undefined): number | "none" | "unknown" {
  if (next?.kind === "sinking") return next.length ?? "unknown";
  return announceSinking && next?.kind !== "end" ? "none" : "unknown";
}

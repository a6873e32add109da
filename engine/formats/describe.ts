/** Events and outcomes in words, for the terminal and the page alike. Names come out raw. */

import type { ForfeitReason, RuleSet, ShotFired, ViewEvent } from "../../machines/events.ts";
import type { GameState } from "../game/state.ts";
import { shipName } from "../rules/ship.ts";
import { formatSquare } from "../rules/square.ts";
import { plural } from "../text/figures.ts";

const FORFEITS: Record<ForfeitReason, string> = {
  resigned: "resigns",
  "too-many-refusals": "forfeits after too many refused moves",
  "timed-out": "forfeits on time",
  crashed: "forfeits by crashing",
  "bad-reply": "forfeits by a bad reply",
};

export function describeForfeit(name: string, reason: ForfeitReason): string {
  return `${name} ${FORFEITS[reason]}`;
}

/** `miss`, `hit`, `sunk a Destroyer`. */
export function describeResult({ result, length, repeat }: ShotFired): string {
  if (repeat) return "miss (a repeated shot)";
  return length === undefined ? result : `sunk a ${shipName(length)}`;
}

/** Where the game stands: `Round 4, Alice to move`, `Alice wins in 17 rounds`. */
export function describeStatus(state: GameState): string {
  const { players, awaiting, outcome } = state;
  if (!outcome) {
    if (!awaiting) return "The fleets are being placed";
    return `Round ${awaiting.round}, ${players[awaiting.player].name} to move`;
  }
  if (outcome.winner === null) return `No one wins in ${plural(outcome.rounds, "round")}`;
  const how = outcome.reason === "forfeit" ? "by forfeit after" : "in";
  return `${players[outcome.winner].name} wins ${how} ${plural(outcome.rounds, "round")}`;
}

/** An event's own fields, for a trace: `player 0 (3,F) hit`. */
export function describeFields(rules: Pick<RuleSet, "labels">, event: ViewEvent): string {
  switch (event.type) {
    case "game.created":
      return `${event.rules.name}, player ${event.first} first`;
    case "fleet.placed":
      return `player ${event.player} lengths ${event.lengths.join(",")}`;
    case "shot.fired":
      return `player ${event.player} ${formatSquare(rules, event.square)} ${describeResult(event)}`;
    case "move.refused":
      return `player ${event.player} ${JSON.stringify(event.input ?? "")} ${event.reason}`;
    case "player.forfeited":
      return `player ${event.player} ${event.reason}`;
    case "game.ended":
      return `winner ${event.winner ?? "none"} ${event.reason} round ${event.rounds}`;
  }
}

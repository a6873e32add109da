/** Events and outcomes in words, for the terminal and the page alike. Names come out raw. */

import type {
  Awaiting,
  Contact,
  ForfeitReason,
  RuleSet,
  ShotFired,
  TurnRule,
  ViewEvent,
} from "../../machines/events.ts";
import type { GameState } from "../game/state.ts";
import { LIMITS } from "../rules/limits.ts";
import { presetOf, ruleSets } from "../rules/presets.ts";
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

/** A rule as a choice in a form, and as a phrase unless it is the rule of `classic`. */
interface RuleWords {
  readonly choice: string;
  readonly phrase: string | null;
}

interface TurnWords extends RuleWords {
  /** Why a turn has passed. */
  readonly passes: string;
  /** The machine's guard that keeps a turn under this rule, and why it has. */
  readonly stays?: { readonly guard: string; readonly why: (shotsLeft: number) => string };
}

export const HOUSE_RULES: Record<Contact, RuleWords> & Record<TurnRule, TurnWords> = {
  any: { choice: "Anywhere", phrase: null },
  corners: { choice: "Only at a corner", phrase: "ships may meet only at a corner" },
  none: { choice: "Not at all", phrase: "ships may not touch" },
  "one-shot": { choice: "One shot", phrase: null, passes: "each turn is one shot" },
  "until-miss": {
    choice: "Until a miss",
    phrase: "a hit shoots again",
    passes: "a miss ends a turn",
    stays: { guard: "hitShootsAgain", why: () => "a hit shoots again" },
  },
  salvo: {
    choice: "A shot for each ship afloat",
    phrase: "one shot for each ship afloat",
    passes: "that was the salvo's last shot",
    stays: {
      guard: "salvoHasShotsLeft",
      why: (shotsLeft) => `the salvo has ${plural(shotsLeft, "shot")} left`,
    },
  },
};

/** How ships may meet and how a turn goes, where either is not as in `classic`. */
export function describeHouseRules({ contact = "any", turn = "one-shot" }: RuleSet): string[] {
  return [contact, turn].flatMap((rule) => HOUSE_RULES[rule].phrase ?? []);
}

/** What a rule set means for a player, in a line. */
export function describeRules(rules: RuleSet): string {
  const { size, fleet, announceSinking, maxRounds } = rules;
  const isUsualFleet = fleet.join() === ruleSets.classic.fleet.join();
  return [
    `${size}×${size}`,
    ...(isUsualFleet ? [] : [`ships of ${fleet.join(" ")}`]),
    `sinkings ${announceSinking ? "announced" : "kept secret"}`,
    ...describeHouseRules(rules),
    ...(maxRounds < LIMITS.rounds ? [plural(maxRounds, "round")] : []),
  ].join(", ");
}

/** A rule set's name, marked if it is a preset's name on other rules. The round limit may differ. */
export function ruleSetTitle(rules: RuleSet): string {
  const preset = presetOf(rules).rules;
  const keys = Object.keys({ ...preset, ...rules }) as (keyof RuleSet)[];
  const isChanged = keys.some(
    (key) => key !== "maxRounds" && String(preset[key]) !== String(rules[key]),
  );
  return preset.name === rules.name && isChanged ? `${rules.name} with house rules` : rules.name;
}

/** `3 shots left` in a salvo. Null under rules that count no shots, and when none is awaited. */
export function describeShotsLeft({ turn }: RuleSet, awaiting: Awaiting | null): string | null {
  return turn === "salvo" && awaiting ? `${plural(awaiting.shotsLeft, "shot")} left` : null;
}

/** Where the game stands: `Round 4, Alice to move`, `Alice wins in 17 rounds`. */
export function describeStatus(state: GameState): string {
  const { players, awaiting, outcome } = state;
  if (!outcome) {
    if (!awaiting) return "The fleets are being placed";
    const left = describeShotsLeft(state.rules, awaiting);
    return `Round ${awaiting.round}, ${players[awaiting.player].name} to move${left ? `, ${left}` : ""}`;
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

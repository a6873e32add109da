import { HOUSE_RULES, TURNS, type MenuContext } from "../../engine/browser.ts";
import { isWithin, type Chart, type ChartArrow } from "./chart.ts";
import type { Step } from "./steps.ts";

/** An arrow that could have answered an event, and why it did or did not. */
export interface Attempt {
  readonly arrow: ChartArrow;
  /** `skipped`: an earlier arrow was taken, so the machine never asked. */
  readonly result: "taken" | "blocked" | "skipped";
  /** `passed` is null for a guard that did not run. */
  readonly guards: readonly { readonly name: string; readonly passed: boolean | null }[];
}

/** The arrows for this event out of the active states, then those for any event that it raised. */
function candidates(chart: Chart, { type, from, arrows }: Step): ChartArrow[] {
  const direct = chart.arrows.filter(
    (arrow) => arrow.event === type && from.some((leaf) => isWithin(leaf, arrow.source)),
  );
  const raised = chart.arrows.filter(
    (arrow) => arrows.includes(arrow.id) && !direct.includes(arrow),
  );
  const rivals = chart.arrows.filter((arrow) =>
    raised.some(({ source, event }) => source === arrow.source && event === arrow.event),
  );
  return [...direct, ...rivals];
}

/** The trace has the verdicts in the order in which they ran; this hands each to its arrow. */
export function attemptsAt(chart: Chart, step: Step): Attempt[] {
  const verdicts = [...(step.transition?.guards ?? [])];
  const answered = new Set<string>();
  return candidates(chart, step).map((arrow) => {
    const skipped = answered.has(arrow.source);
    let running = !skipped;
    const guards = arrow.guards.map((name) => {
      const passed = running ? (verdicts.shift()?.passed ?? null) : null;
      running = passed === true;
      return { name, passed };
    });
    const taken = step.arrows.includes(arrow.id);
    if (taken) answered.add(arrow.source);
    return { arrow, guards, result: taken ? "taken" : skipped ? "skipped" : "blocked" };
  });
}

/** Whether a run's rules, or who moves first, leave this arrow no way of being taken. */
export function isRuledOut(arrow: ChartArrow, { game, transition }: Step): boolean {
  const has = (guard: string): boolean => arrow.guards.includes(guard);
  if (!game) {
    const context = transition?.contextAfter as MenuContext | undefined;
    return has((context?.smore ?? true) ? "choseMedium" : "choseMediumOnOffer");
  }
  const { rules, first } = game.state;
  // Where a square can be fired at only once, the squares may run out before the rounds do.
  const hasRoundsToSpare = rules.repeatedShot === "refused" && rules.maxRounds >= rules.size ** 2;
  if (has("endsLastRound")) return has(`isPlayer${first}`) || hasRoundsToSpare;
  const turnRule = TURNS.find((rule) => has(HOUSE_RULES[rule].stays?.guard ?? ""));
  if (turnRule) return turnRule !== rules.turn;
  return arrow.source === "setup.fleets" && arrow.target === `turns.player${1 - first}`;
}

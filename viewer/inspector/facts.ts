/** All that the step pane says of a step, as text. The search looks through the same. */

import { actionNames, quote } from "../../engine/browser.ts";
import { attemptsAt, type Attempt } from "./attempts.ts";
import { boardChanges, contextChanges } from "./changes.ts";
import { CHARTS } from "./charts.ts";
import type { Step } from "./steps.ts";

export interface StepFact {
  readonly text: string;
  /** `no` is for a guard that is false, which is no error. */
  readonly tone?: "good" | "bad" | "warn" | "muted" | "no";
  /** What the text is about, or where it leads; shown before and after it. */
  readonly lead?: string;
  readonly tail?: string;
  /** A value that the step has just set. */
  readonly isNew?: boolean;
}

/** Each section's title and lines. Those with nothing to say are left out. */
export function factsOf(step: Step): [string, StepFact[]][] {
  const { transition, from, to, game } = step;
  const created = game?.event.type === "game.created" ? game.event : undefined;
  const changes = (list: ReturnType<typeof boardChanges>): StepFact[] =>
    list.map(({ name, before, after }) =>
      before === after
        ? { text: `${name}: ${after}`, tone: "muted" }
        : { lead: `${name}: ${before} → `, text: after, isNew: true },
    );
  const sections: Record<string, StepFact[]> = {
    State: [
      { lead: transition ? `${from.join(" + ")} → ` : "", text: to.join(" + "), isNew: true },
    ],
    Seed: created?.seed === undefined ? [] : [{ text: quote(created.seed) }],
    // A check is named for the fault that it looks for, so it reads best as a question.
    Checks: (transition?.checks ?? []).map(({ name, passed, allowed }) =>
      allowed
        ? { text: `${name}? yes, which is allowed`, tone: "warn" }
        : { text: `${name}? ${passed ? "no" : "yes"}`, tone: passed ? "good" : "bad" },
    ),
    Guards: attemptsAt(CHARTS[step.machine], step).flatMap(guardFact),
    Actions: transition ? [{ text: actionNames(transition).join(", ") || "none" }] : [],
    Boards: changes(boardChanges(step)),
    Context: changes(contextChanges(step)),
  };
  return Object.entries(sections).filter(([, facts]) => facts.length > 0);
}

function guardFact({ arrow, result, guards }: Attempt): StepFact[] {
  if (result === "skipped") return [];
  const ran = guards.flatMap(({ name, passed }) => (passed === null ? [] : `${name}: ${passed}`));
  const tail = arrow.target === null ? "↻" : `→ ${arrow.target}`;
  return [{ text: ran.join(", ") || "no guard", tone: result === "taken" ? "good" : "no", tail }];
}

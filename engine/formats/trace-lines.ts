import type { RuleSet, ViewEvent } from "../../machines/events.ts";
import { actionNames, statePaths, type Tracer, type Transition } from "../game/trace.ts";
import { quote } from "../text/quoting.ts";
import { describeFields } from "./describe.ts";

/** A tracer that writes one line for each transition. docs/debugging.md explains the parts. */
export function traceLines(write: (line: string) => void): Tracer {
  let rules: Pick<RuleSet, "labels"> = { labels: "A1" };
  return (transition) => {
    const { machine, event } = transition;
    let subject = "word" in event ? `${event.type} ${quote(String(event.word))}` : event.type;
    if (machine === "game") {
      const logged = event as ViewEvent;
      if (logged.type === "game.created") rules = logged.rules;
      subject = `#${logged.seq} ${logged.type} ${describeFields(rules, logged)}`;
    }
    const place = "line" in event ? ` (stdin:${event.line})` : "";
    write([`[${machine}] ${subject}${place}`, ...explain(transition)].join(" | "));
  };
}

function explain(transition: Transition): string[] {
  const { from, to, taken, checks, guards } = transition;
  const lists = {
    checks: checks.map(
      ({ name, passed, allowed }) => `${name}=${allowed ? "allowed" : passed ? "pass" : "FAIL"}`,
    ),
    guards: guards.map(({ name, passed }) => `${name}=${passed}`),
    actions: actionNames(transition),
  };
  return [
    `${statePaths(from).join("+")} -> ${taken ? statePaths(to).join("+") : "not taken"}`,
    ...Object.entries(lists)
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => `${title}: ${items.join(" ")}`),
  ];
}

import type { GameEvent, RuleSet, ViewEvent } from "../../machines/events.ts";
import { menuMachine } from "../../machines/menu.ts";
import { Flow } from "../game/flow.ts";
import { replayTraced } from "../game/replay.ts";
import { actionNames, statePaths, type Tracer, type Transition } from "../game/trace.ts";
import { quote } from "../text/quoting.ts";
import { describeFields } from "./describe.ts";

/** A tracer that writes one line for each transition. docs/debugging.md explains the parts. */
export function traceLines(write: (line: string) => void, inputName = () => "stdin"): Tracer {
  let rules: Pick<RuleSet, "labels"> = { labels: "A1" };
  return (transition) => {
    const { machine, event } = transition;
    let subject = "word" in event ? `${event.type} ${quote(String(event.word))}` : event.type;
    if (machine === "game") {
      const logged = event as ViewEvent;
      if (logged.type === "game.created") rules = logged.rules;
      subject = `#${logged.seq} ${logged.type} ${describeFields(rules, logged)}`;
    }
    const place = "line" in event ? ` (${inputName()}:${event.line})` : "";
    write([`[${machine}] ${subject}${place}`, ...explain(transition)].join(" | "));
  };
}

/** The trace of a saved game, as `play --trace` wrote it: the menu's lines too, if the log has them. */
export function traceLog(events: readonly GameEvent[], write: (line: string) => void): void {
  const tracer = traceLines(write);
  const record = events[0]?.type === "game.created" ? events[0].menu : undefined;
  const menu = record && new Flow(menuMachine, tracer, { smore: record.smore });
  for (const word of record?.words ?? []) {
    if (menu?.snapshot.status === "active") menu.send({ type: "word.entered", ...word });
  }
  const end = replayTraced(events, tracer).at(-1);
  if (end?.phase === "over" && menu?.snapshot.matches("playing")) {
    menu.send({ type: "game.finished" });
  }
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

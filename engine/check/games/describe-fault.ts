/** A fault of a whole game in words, as every report gives it. */

import type { GameEvent } from "../../../machines/events.ts";
import { codePointOf, lineNumberAt } from "../../formats/printed/claims.ts";
import { replayTraced } from "../../game/replay.ts";
import { statePaths, type Transition } from "../../game/trace.ts";
import { printable, quote } from "../../text/quoting.ts";
import { excerpt, found, spacingAt, type Found, type Note } from "../finding.ts";
import { nameOf, placeOf, type GameFault } from "./referee/comparison.ts";
import { eventsUpTo } from "./referee/reference.ts";
import { countMoves, type CaseResult, type FailedCase } from "./run-case.ts";

/** The printed text with its invisible characters named, and where the fault lies in that. */
function withInvisible({ comparison }: CaseResult, fault: GameFault): { text: string; at: number } {
  const { printed, invisible } = comparison;
  let [text, from, at] = ["", 0, fault.at];
  for (const one of invisible) {
    const name = `<${codePointOf(one.character)}>`;
    text += printed.text.slice(from, one.at) + name;
    from = one.at;
    if (one.at < fault.at) at += name.length;
  }
  return { text: text + printed.text.slice(from), at };
}

export function describeNote(result: CaseResult, fault: GameFault): Note {
  const { check, cause, expected, expectedAt } = fault;
  const show = check === "white-space" || check === "position-format" ? spacingAt : excerpt;
  const { text, at } = withInvisible(result, fault);
  const hasLines = !["unspecified", "computer-repeat", "board-unread"].includes(check);
  return {
    check,
    message: printable(cause),
    expected: hasLines ? (expected ?? show(result.comparison.reference.text, expectedAt)) : null,
    printed: hasLines ? show(text, at) : null,
  };
}

/** How many of the menu's steps come before the fault. Null if it lies in the game. */
function menuStepOf({ comparison, fault }: FailedCase): number | null {
  const { reference, menuSteps } = comparison;
  const begins = reference.claims.find(({ kind }) => kind === "prompt")?.start ?? Infinity;
  const isInMenu = menuSteps.length > 0 && fault.expectedAt < begins && fault.step <= 2;
  return isInMenu ? menuSteps.filter(({ at }) => at <= fault.expectedAt).length : null;
}

const eventsOf = ({ comparison, fault }: FailedCase): GameEvent[] =>
  eventsUpTo(comparison.reference.events, fault.step);

function transitionOf(failed: FailedCase, menu: number | null): string {
  const transitions: Transition[] = [];
  if (menu === null) replayTraced(eventsOf(failed), (transition) => transitions.push(transition));
  const { machine, event, from, to } =
    (menu === null
      ? transitions[failed.fault.step]
      : failed.comparison.menuSteps[Math.max(0, menu - 1)]?.transition) ?? {};
  const [before, after] = [from, to].map((value) => statePaths(value).join("+"));
  return `${machine}: ${before} -> ${after} on ${event?.type}`;
}

function whereOf(
  { comparison, fault, test }: FailedCase,
  menu: number | null,
  round: number | null,
): string {
  if (menu === 0) return "at the start";
  if (menu !== null)
    return `before the game, once ${quote(test.menu.slice(0, menu).join(" "))} has been typed`;
  const event = comparison.reference.events[fault.step];
  const state = comparison.reference.states[fault.step];
  if (!event || !state || !round) return "before the first shot";
  const moment = { ...comparison, event, state };
  if (event.type === "move.refused") return `round ${round}, at the move ${quote(event.input)}`;
  if (event.type !== "shot.fired") return `at the end of the game, after round ${round}`;
  return `round ${round}, after ${nameOf(moment, event.player)} fires at ${placeOf(moment, event.square)}`;
}

export function describeFinding(failed: FailedCase): Found {
  const { fault, comparison, inputs, run, needs } = failed;
  const { events, states, text: expected } = comparison.reference;
  const menu = menuStepOf(failed);
  const state = states[fault.step];
  const round =
    (events[fault.step]?.type === "move.refused" ? state?.awaiting?.round : state?.round) || null;
  const { text: actual, at } = withInvisible(failed, fault);
  const view = `${menu === null ? `step=${fault.step}` : `menu=${Math.max(1, menu)}`}&panel=inspector`;
  return found(fault.check, fault.cause, {
    ...describeNote(failed, fault),
    check: fault.check,
    moves: countMoves(failed),
    round,
    where: whereOf(failed, menu, round),
    transition: transitionOf(failed, menu),
    line: lineNumberAt(actual, at + Math.max(0, actual.slice(at, at + 1000).search(/\S/))),
    needs,
    ...inputs,
    stderr: fault.check === "crash" || fault.check === "stops" ? run.stderr : "",
    evidence: {
      raw: run.stdout,
      actual,
      expected,
      at,
      expectedAt: fault.expectedAt,
      events: eventsOf(failed),
      view,
    },
  });
}

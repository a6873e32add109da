/** A fault in words, as every report gives it. */

import type { GameEvent } from "../../machines/events.ts";
import { lineAt, lineNumberAt } from "../formats/printed/claims.ts";
import { replayTraced } from "../game/replay.ts";
import { statePaths, type Transition } from "../game/trace.ts";
import { printable } from "../text/quoting.ts";
import type { Inputs } from "./run-program.ts";
import { countMoves, needsOf } from "./games/causes.ts";
import { RULES_BROKEN, type Check } from "./checks.ts";
import type { FailedCase } from "./games/shrink/shrink.ts";

export interface Note {
  readonly check: Check;
  readonly message: string;
  /** The line that was due and the one that was printed. Null where the output has ended. */
  readonly expected: string | null;
  readonly printed: string | null;
}

export interface Finding extends Note, Inputs {
  readonly rule: string;
  /** How many both sides make up to the fault, invalid ones included. */
  readonly moves: number;
  /** Null before the first shot. */
  readonly round: number | null;
  readonly transition: string;
  /** The line of the program's output. */
  readonly line: number;
  /** What is unusual about the input, and could not be taken away. */
  readonly needs: readonly string[];
  readonly folder: string | null;
}

/** How much of a long line is shown before and after the difference. */
const CONTEXT = { before: 50, after: 50 };

function excerpt(text: string, offset: number, showsSpace: boolean): string | null {
  const at = showsSpace ? offset : offset + Math.max(0, text.slice(offset).search(/\S/));
  if (text.slice(at, at + 1000).trim() === "" && !(showsSpace && at < text.length)) return null;
  const start = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  const line = lineAt(text, at);
  const [from, to] = [Math.max(0, at - start - CONTEXT.before), at - start + CONTEXT.after];
  const shown = `${from > 0 ? "…" : ""}${line.slice(from, to)}${to < line.length ? "…" : ""}`;
  if (!showsSpace) return printable(shown.trimEnd());
  const isEnded = to >= line.length && start + line.length < text.length;
  return printable(shown.replaceAll(" ", "·").replaceAll("\t", "→")) + (isEnded ? "↵" : "");
}

export function describeNote({ result, fault }: FailedCase): Note {
  const { check, cause, at, expectedAt } = fault;
  const { printed, reference } = result.comparison;
  const showsSpace = check === "white-space" || check === "position-format";
  return {
    check,
    message: printable(cause),
    expected: excerpt(reference.text, expectedAt, showsSpace),
    printed: excerpt(printed.text, at, showsSpace),
  };
}

/** Where the fault lies: at one of the menu's steps, counted from 1, or at a step of the game. */
export function placeOf({ result, fault }: FailedCase): { menu: number | null; step: number } {
  const { reference, menuSteps } = result.comparison;
  const begins = reference.claims.find(({ kind }) => kind === "prompt")?.start ?? Infinity;
  const isInMenu = menuSteps.length > 0 && fault.expectedAt < begins && fault.step <= 2;
  const done = menuSteps.filter(({ at }) => at <= fault.expectedAt).length;
  return { menu: isInMenu ? Math.max(1, done) : null, step: fault.step };
}

/** The game up to the fault, with its ending if that comes next. */
export function eventsOf({ result, fault }: FailedCase): GameEvent[] {
  const { events } = result.comparison.reference;
  return events.filter(({ seq, type }) => seq <= fault.step + Number(type === "game.ended"));
}

function transitionOf(failed: FailedCase): Transition | undefined {
  const { menu, step } = placeOf(failed);
  if (menu !== null) return failed.result.comparison.menuSteps[menu - 1]?.transition;
  const transitions: Transition[] = [];
  replayTraced(eventsOf(failed), (transition) => transitions.push(transition));
  return transitions[step];
}

export function describeFinding(failed: FailedCase, folder: string | null): Finding {
  const { result, fault } = failed;
  const { machine, event, from, to } = transitionOf(failed) ?? {};
  const [before, after] = [from, to].map((value) => statePaths(value).join("+"));
  const state = result.comparison.reference.states[fault.step];
  const isRefusal = event?.type === "move.refused";
  return {
    ...describeNote(failed),
    rule: RULES_BROKEN[fault.check],
    moves: countMoves(failed),
    round: (isRefusal ? state?.awaiting?.round : state?.round) || null,
    transition: `${machine}: ${before} -> ${after} on ${event?.type}`,
    line: lineNumberAt(result.comparison.printed.text, fault.at),
    needs: needsOf(failed),
    ...result.inputs,
    folder,
  };
}

/** A fault in words, as every report gives it. */

import type { GameEvent } from "../../machines/events.ts";
import { lineAt, lineNumberAt } from "../formats/printed/claims.ts";
import { replayTraced } from "../game/replay.ts";
import { statePaths, type Transition } from "../game/trace.ts";
import { printable } from "../text/quoting.ts";
import type { Inputs } from "./cases/inputs.ts";
import { countMoves, needsOf } from "./causes.ts";
import { RULES_BROKEN, type Check } from "./referee/breach.ts";
import type { Fault } from "./shrink/shrink.ts";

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

export function describeNote({ trial, breach }: Fault): Note {
  const { check, cause, at, expectedAt } = breach;
  const { printed, reference } = trial.hearing;
  const showsSpace = check === "white-space" || check === "position-format";
  return {
    check,
    message: printable(cause),
    expected: excerpt(reference.text, expectedAt, showsSpace),
    printed: excerpt(printed.text, at, showsSpace),
  };
}

/** Where the fault lies: at one of the menu's steps, counted from 1, or at a step of the game. */
export function placeOf({ trial, breach }: Fault): { menu: number | null; step: number } {
  const { reference, menuSteps } = trial.hearing;
  const begins = reference.claims.find(({ kind }) => kind === "prompt")?.start ?? Infinity;
  const isInMenu = menuSteps.length > 0 && breach.expectedAt < begins && breach.step <= 2;
  const done = menuSteps.filter(({ at }) => at <= breach.expectedAt).length;
  return { menu: isInMenu ? Math.max(1, done) : null, step: breach.step };
}

/** The game up to the fault, with its ending if that comes next. */
export function eventsOf({ trial, breach }: Fault): GameEvent[] {
  const { events } = trial.hearing.reference;
  return events.filter(({ seq, type }) => seq <= breach.step + Number(type === "game.ended"));
}

function transitionOf(fault: Fault): Transition | undefined {
  const { menu, step } = placeOf(fault);
  if (menu !== null) return fault.trial.hearing.menuSteps[menu - 1]?.transition;
  const transitions: Transition[] = [];
  replayTraced(eventsOf(fault), (transition) => transitions.push(transition));
  return transitions[step];
}

export function describeFinding(fault: Fault, folder: string | null): Finding {
  const { trial, breach } = fault;
  const { machine, event, from, to } = transitionOf(fault) ?? {};
  const [before, after] = [from, to].map((value) => statePaths(value).join("+"));
  const state = trial.hearing.reference.states[breach.step];
  const isRefusal = event?.type === "move.refused";
  return {
    ...describeNote(fault),
    rule: RULES_BROKEN[breach.check],
    moves: countMoves(fault),
    round: (isRefusal ? state?.awaiting?.round : state?.round) || null,
    transition: `${machine}: ${before} -> ${after} on ${event?.type}`,
    line: lineNumberAt(trial.hearing.printed.text, breach.at),
    needs: needsOf(fault),
    ...trial.inputs,
    folder,
  };
}

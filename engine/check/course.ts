/** A course, and what comes of playing its games against a program. */

import type { GameEvent } from "../../machines/events.ts";
import type { Check } from "./checks.ts";
import type { Found, Note } from "./finding.ts";
import type { Width } from "./in-parallel.ts";
import type { Inputs, Program } from "./run-program.ts";
import type { BuildOptions } from "./source/build.ts";
import type { checkFunctions, FunctionResult } from "./source/functions.ts";
import { gatherPlain } from "./source/sources.ts";

/** All that differs between courses. Nothing else asks which course it is. */
export interface Course {
  readonly source: SourceRules;
  /** Whether the program must show each prompt before it is answered. */
  readonly needsPrompts: boolean;
  /** The rules that make up the mark. */
  checks(isPinned: boolean, isExact: boolean): Check[];
  play(program: Program, options: CaseOptions): Promise<Played>;
}

/** How a course builds a folder of source, and what it asks of that beyond a game. */
export interface SourceRules {
  readonly gather: BuildOptions["gather"];
  /** The functions that are held to a contract, with none judged yet. */
  readonly functions: readonly FunctionResult[];
  readonly checkFunctions: typeof checkFunctions;
  readonly gradesLeaks: boolean;
}

export const PLAIN_SOURCE: SourceRules = {
  gather: gatherPlain,
  functions: [],
  checkFunctions: () => Promise.resolve({ results: [], notes: [] }),
  gradesLeaks: false,
};

export interface CaseOptions {
  /** As the user gave it. */
  readonly command: string;
  readonly seed: string;
  readonly timeout: number;
  readonly exact: boolean;
  readonly width: Width;
  /** Hears what share of the cases is done. */
  readonly onProgress?: (share: number) => void;
}

/** Why a program cannot be judged, or not wholly. It is no fault of the program's. */
export interface Problem {
  readonly kind: "unrunnable" | "unread" | "unfinished";
  readonly message: string;
  /** The end of what the program printed. */
  readonly lastLines?: readonly string[];
}

export interface CaseOutcome {
  /** What it is about, as a heading that several cases share. */
  readonly topic: string;
  readonly state: "passed" | "failed" | "skipped" | "unread";
  /** Its first fault. */
  readonly message: string | null;
  /** The rules that it showed to hold, and those that it was cut short of. Neither rests on chance. */
  readonly held: readonly Check[];
  readonly missed: readonly Check[];
}

export interface Played {
  readonly problem: Problem | null;
  readonly cases: readonly CaseOutcome[];
  readonly findings: readonly Found[];
  readonly notes: readonly Note[];
  /** Whether the optional medium AI is done. Null where the course has none, or it was not run. */
  readonly medium: boolean | null;
  /** A few of the games, for a build that watches for overruns. */
  readonly samples: readonly Inputs[];
  /** One whole game that our rules can hold, where the user has no other way to see one. */
  readonly game: readonly GameEvent[] | null;
}

export const unplayed = (problem: Problem | null, cases: readonly CaseOutcome[] = []): Played => ({
  problem,
  cases,
  findings: [],
  notes: [],
  medium: null,
  samples: [],
  game: null,
});

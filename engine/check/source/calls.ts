/** One call of a function, and how a list of them is run through driver.cpp. */

import type { Inputs, Run } from "../run-program.ts";
import type { Check } from "../checks.ts";

export type RunCommand = (command: string, inputs: Inputs) => Promise<Run>;
type Value = string | number | boolean;
/** Members and arguments by the driver's names for them, such as `ship.start.row`. */
export type Fields = Readonly<Record<string, Value>>;

export interface Call {
  /** The function's name. */
  readonly name: string;
  /** The part of its contract that is tested, as the end of a message. */
  readonly rule: string;
  /** Statements that lead to the same state, and then the call, in C++. */
  readonly before?: readonly string[];
  readonly call: string;
  /** What a message must say of the state. */
  readonly where?: string;
  readonly given?: Fields;
  readonly files?: Readonly<Record<string, string>>;
  /** Besides members, there are `returns`, `writes` and `prints`. What is not named is not judged. */
  readonly expected: Readonly<Record<string, Value | RegExp>>;
  /** The lower calls that it may make, with the same values. A wrong one takes the blame. */
  readonly uses?: readonly Call[];
  /** The faults of a whole game that a wrong result can cause. By default, those of its member. */
  readonly explains?: readonly Check[];
  /** Set if only one term's headers ask for it. */
  readonly headers?: "current" | "older";
  readonly olderLeaveWordsOpen?: true;
}

export type CallResult =
  | { readonly fields: Readonly<Record<string, string>> }
  | { readonly death: "crash" | "hang" | "flood" | "stops"; readonly how: string }
  /** Not made, since its function had died too often, first in this call. */
  | { readonly like: Call };

/** Each crash costs a new process, and each hang its time limit. */
const PATIENCE = { whole: 30, crash: 1, stops: 1, hang: 10, flood: 10 };

function lineOf({ name, given, expected }: Call): string {
  const asked = Object.fromEntries(Object.keys(expected).map((field) => [field, ""]));
  const fields = Object.entries({ ...asked, ...given }).map(([key, value]) => `${key}=${value}\t`);
  return `${name}\t${fields.join("").replaceAll("\n", "|")}\n`;
}

function deathOf({ end, crash }: Run): Extract<CallResult, { death: string }> {
  if (end === "flooded") return { death: "flood", how: "prints without end" };
  if (end !== "exited" || crash === "SIGPROF") return { death: "hang", how: "never returns" };
  if (crash) return { death: "crash", how: `crashes (${crash})` };
  return { death: "stops", how: "ends the program" };
}

function readOutcome(prints: string, report: string): CallResult {
  const pairs = [...report.matchAll(/\t(.*?)=([^\t]*)/g)].map(([, key, value]) => [key, value]);
  const fields: Record<string, string> = { ...Object.fromEntries(pairs), prints };
  if (fields.throws === undefined) return { fields };
  return { death: "crash", how: `throws an exception (${fields.throws})` };
}

/** All in one process, which is started again after a call that kills it. */
export async function runCalls(
  driver: string,
  calls: readonly Call[],
  run: RunCommand,
): Promise<Map<Call, CallResult>> {
  const outcomes = new Map<Call, CallResult>();
  const deaths = new Map<string, { first: Call; cost: number }>();
  const files = Object.fromEntries(calls.flatMap((call) => Object.entries(call.files ?? {})));
  for (let left = calls; left.length > 0; left = calls.filter((call) => !outcomes.has(call))) {
    const ran = await run(driver, { args: [], stdin: left.map(lineOf).join(""), files });
    const parts = ran.stdout.replaceAll("\r\n", "\n").split(/\n@called(.*)\n/);
    const done = Math.min((parts.length - 1) / 2, left.length);
    for (const [index, call] of left.slice(0, done).entries())
      outcomes.set(call, readOutcome(parts[2 * index] ?? "", parts[2 * index + 1] ?? ""));

    // The calls before it may have used up a limit, or spoilt the memory, so it goes first next time.
    const dying = left[0];
    if (done > 0 || !dying) continue;
    const outcome = deathOf(ran);
    outcomes.set(dying, outcome);
    const record = deaths.get(dying.name) ?? { first: dying, cost: 0 };
    deaths.set(dying.name, record);
    if ((record.cost += PATIENCE[outcome.death]) < PATIENCE.whole) continue;
    for (const call of left.slice(1))
      if (call.name === dying.name) outcomes.set(call, { like: record.first });
  }
  return outcomes;
}

/** Runs a user's program in a scratch folder, within limits on its silence and its output. */

import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { spawnGroup } from "../bots/process-group.ts";
import { decodeText } from "../text/encoding.ts";
import { formatBytes } from "../text/figures.ts";

export interface Inputs {
  readonly args: readonly string[];
  readonly stdin: string;
  /** Each file's text, by its name. */
  readonly files: Readonly<Record<string, string>>;
}

export const stdinOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

export interface Run {
  readonly stdout: string;
  /** Only its end. */
  readonly stderr: string;
  /** `stopped` is by us, for no fault of its own. */
  readonly end: "exited" | "timed-out" | "flooded" | "stopped";
  /** Null if a signal ended it, or we did. */
  readonly exitCode: number | null;
  /** The signal, or the Windows status, of a crash. */
  readonly crash: string | null;
}

export interface Running {
  /** All that it has printed, to stdout and to stderr. */
  readonly output: string;
  /** Null until it has ended. */
  readonly run: Run | null;
  type(text: string): void;
  endInput(): void;
  /** True as soon as it prints or ends; false after so long a silence. */
  responds(ms: number): Promise<boolean>;
  stop(end: Run["end"]): Run;
}

export interface Program {
  /** `roominess` multiplies the limit on its output. */
  start(inputs: Omit<Inputs, "stdin">, roominess: number): Running;
  /** Whether its chance is the same on every run. */
  readonly isPinned: boolean;
  /** Fires when the whole check is out of time. */
  readonly deadline: AbortSignal;
}

/** Over five times what a right program prints for each line of its input. */
const OUTPUT_BYTES = { least: 16 * 1024, forALine: 4 * 1024 };
export const OUTPUT_LIMIT = `${formatBytes(OUTPUT_BYTES.least)}, and ${formatBytes(OUTPUT_BYTES.forALine)} for each line of input`;
/** Debugging on stderr is free, up to a point. */
const STDERR_BYTES = { kept: 2000, most: 4 * 2 ** 20 };
/** The statuses with which Windows ends a program that crashes. `return -1` lies above them. */
const WINDOWS_CRASH = { from: 0xc0000000, to: 0xcfffffff };

/** `root` is a folder in which scratch folders may be made. */
export function starterOf(command: string, root: string, deadline: AbortSignal): Program["start"] {
  return ({ args, files }, roominess) => {
    const folder = mkdtempSync(join(root, "case-"));
    // The command may run the program as another user. No one can list `root` to find the folder.
    chmodSync(folder, 0o777);
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(join(folder, name), text);
      chmodSync(join(folder, name), 0o666);
    }
    return startIn(folder, [command, ...args].join(" "), roominess, deadline);
  };
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows may hold a killed program's folder for a while. It is only scratch.
  }
}

function startIn(cwd: string, command: string, roominess: number, deadline: AbortSignal): Running {
  // Python would otherwise hold its output back, and lose it when it is stopped.
  const env = { ...process.env, PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", BATTLESHIP_LOGS: cwd };
  const { leader, kill } = spawnGroup(command, { cwd, env });
  const [chunks, decoder] = [[] as Buffer[], new TextDecoder()];
  let [bytes, stderrBytes, limit] = [0, 0, roominess * OUTPUT_BYTES.least];
  let [output, stderr, run] = ["", "", null as Run | null];
  let wake = (): void => undefined;
  const onDeadline = (): void => void stop("stopped");

  function stop(end: Run["end"], exitCode: number | null = null, signal?: string | null): Run {
    if (run) return run;
    kill();
    for (const stream of leader.stdio) stream?.destroy();
    deadline.removeEventListener("abort", onDeadline);
    removeFolder(cwd);
    const stdout = decodeText(Buffer.concat(chunks, Math.min(bytes, limit)));
    run = { stdout, stderr, end, exitCode, crash: signal ?? crashOf(exitCode ?? 0) };
    wake();
    return run;
  }
  leader.stdout.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    output += decoder.decode(chunk, { stream: true });
    if ((bytes += chunk.length) > limit) stop("flooded");
    wake();
  });
  leader.stderr.setEncoding("utf8").on("data", (text: string) => {
    [output, stderr] = [output + text, (stderr + text).slice(-STDERR_BYTES.kept)];
    if ((stderrBytes += text.length) > STDERR_BYTES.most) stop("flooded");
    wake();
  });
  leader.on("close", (code, signal) => stop("exited", code, signal)).on("error", onDeadline);
  // A program need not read all its input.
  leader.stdin.on("error", () => undefined);
  deadline.addEventListener("abort", onDeadline);
  if (deadline.aborted) onDeadline();

  return {
    get output() {
      return output;
    },
    get run() {
      return run;
    },
    type(text) {
      limit += roominess * OUTPUT_BYTES.forALine * (text.split("\n").length - 1);
      leader.stdin.write(text);
    },
    endInput: () => void leader.stdin.end(),
    responds: (ms) =>
      new Promise((resolve) => {
        // If this process was busy, what the program printed meanwhile is read first.
        const timer = setTimeout(() => setImmediate(resolve, false), ms);
        wake = () => {
          clearTimeout(timer);
          resolve(true);
        };
        if (run) wake();
      }),
    stop,
  };
}

/** A shell passes on a signal as 128 plus its number. */
function crashOf(code: number): string | null {
  if (code >= WINDOWS_CRASH.from && code <= WINDOWS_CRASH.to)
    return `status 0x${code.toString(16).toUpperCase()}`;
  return Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0] ?? null;
}

export interface Limits {
  /** The longest silence, in milliseconds. */
  readonly timeout: number;
  readonly roominess: number;
}

/** A program that prints, but gets no further, is given this many timeouts. */
export const STALLED_TIMEOUTS = 4;

/** Runs it on a whole stdin. `progress` says how far its output has got. */
export async function runToEnd(
  program: Program,
  inputs: Inputs,
  { timeout, roominess }: Limits,
  progress?: (output: string) => Promise<number>,
): Promise<Run & { readonly longestSilence: number }> {
  const running = program.start(inputs, roominess);
  running.type(inputs.stdin);
  running.endInput();
  let [longestSilence, furthest, measuredAt] = [0, -1, performance.now()];
  while (!running.run) {
    const since = performance.now();
    if (!(await running.responds(timeout))) break;
    longestSilence = Math.max(longestSilence, performance.now() - since);
    if (performance.now() - measuredAt < STALLED_TIMEOUTS * timeout) continue;
    const reached = (await progress?.(running.output)) ?? 0;
    if (reached <= Math.max(0, furthest)) break;
    [furthest, measuredAt] = [reached, performance.now()];
  }
  return { ...running.stop("timed-out"), longestSilence };
}

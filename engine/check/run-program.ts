/** Runs a user's program once, in a scratch folder, and stops it if it does not stop. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { spawnGroup } from "../bots/process-group.ts";
import { decodeText } from "../text/encoding.ts";

export interface Inputs {
  readonly args: readonly string[];
  readonly stdin: string;
  /** Each file's text, by its name. */
  readonly files: Readonly<Record<string, string>>;
}

export interface Run {
  readonly stdout: string;
  /** Only its end. */
  readonly stderr: string;
  readonly end: "exited" | "timed-out" | "flooded";
  /** Null if a signal ended it, or we did. */
  readonly exitCode: number | null;
  /** The signal, or the Windows status, of a crash. */
  readonly crash: string | null;
  readonly ms: number;
}

export type RunProgram = (inputs: Inputs, timeout: number) => Promise<Run>;

/** Over five times what a right program prints for each line of its input. */
const OUTPUT_BYTES = { least: 16 * 1024, forALine: 4 * 1024 };
const STDERR_BYTES = 2000;
/** Windows ends a program that crashes with a status from here up. */
const WINDOWS_CRASH = 0xc0000000;

/** `root` is a folder in which the scratch folders may be made. */
export function programRunner(command: string, root: string): RunProgram {
  return async (inputs, timeout) => {
    const folder = mkdtempSync(join(root, "case-"));
    try {
      for (const [name, text] of Object.entries(inputs.files))
        writeFileSync(join(folder, name), text);
      return await runIn(folder, [command, ...inputs.args].join(" "), inputs.stdin, timeout);
    } finally {
      removeFolder(folder);
    }
  };
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows may hold a killed program's folder for a while. It is only scratch.
  }
}

function runIn(cwd: string, command: string, stdin: string, timeout: number): Promise<Run> {
  const began = performance.now();
  const limit = OUTPUT_BYTES.least + OUTPUT_BYTES.forALine * stdin.split("\n").length;
  // Python would otherwise lose what it had printed when it is stopped.
  const env = { ...process.env, PYTHONUNBUFFERED: "1", BATTLESHIP_LOGS: cwd };
  const { leader, kill } = spawnGroup(command, { cwd, env });
  const chunks: Buffer[] = [];
  let [bytes, stderr] = [0, Buffer.alloc(0)];

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => finish("timed-out"), timeout);
    function finish(
      end: Run["end"],
      code: number | null = null,
      signal: string | null = null,
    ): void {
      clearTimeout(timer);
      kill();
      for (const stream of leader.stdio) stream?.destroy();
      resolve({
        stdout: decodeText(Buffer.concat(chunks, Math.min(bytes, limit))),
        stderr: decodeText(stderr),
        end,
        exitCode: code,
        crash: signal ?? crashOf(code ?? 0),
        ms: performance.now() - began,
      });
      leader.removeAllListeners("close");
    }
    leader.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      if ((bytes += chunk.length) > limit) finish("flooded");
    });
    leader.stderr.on("data", (chunk: Buffer) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_BYTES);
    });
    leader.on("close", (code, signal) => finish("exited", code, signal)).on("error", reject);
    // A program need not read all its input.
    leader.stdin.on("error", () => undefined).end(stdin);
  });
}

/** A shell passes on a signal as 128 plus its number. */
function crashOf(code: number): string | null {
  if (code >= WINDOWS_CRASH) return `status 0x${code.toString(16).toUpperCase()}`;
  return Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0] ?? null;
}

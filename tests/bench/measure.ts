import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const CLI = resolve("dist/cli.js");

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const median = (values) => percentile(values, 0.5);

export function milliseconds(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Runs Node, and fails the benchmark if it does. */
export function node(args, options = {}) {
  const result = spawnSync(process.execPath, args, { maxBuffer: 2 ** 28, ...options });
  if (result.status !== 0) throw new Error(`node ${args.join(" ")}: ${result.stderr}`);
  return result;
}

/** The time of `node -e 0`, the unit of the speed targets. */
export function bareStart() {
  return median(Array.from({ length: 7 }, () => milliseconds(() => node(["-e", "0"]))));
}

/** Prints one figure. A missed target (`atMost` or `atLeast`) fails the run. */
export function report(label, value, unit, { atMost, atLeast, detail } = {}) {
  const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined && `at least ${atLeast}`;
  const notes = [detail, target && `${missed ? "MISSED" : "met"}: ${target}`].filter(Boolean);
  console.log(`  ${label.padEnd(52)} ${value.toFixed(2).padStart(8)} ${unit}  ${notes.join("; ")}`);
  if (missed) process.exitCode = 1;
}

const TELL_PEAK = `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Flags that make Node end its stderr with its peak memory, which `peakMegabytes` reads. */
export const TELLING_PEAK = ["--import", `data:text/javascript,${TELL_PEAK}`];

export const peakMegabytes = (stderr) => (1024 * Number(/peak (\d+)\s*$/.exec(stderr)[1])) / 1e6;

/** Gives `work` a folder that lasts until it is done. */
export async function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "battleship-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

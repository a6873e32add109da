import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { eecs183Games } from "../../engine/check/courses/eecs183.ts";
import { inputsOf } from "../../engine/check/games/cases/inputs.ts";
import {
  CLI,
  inTemporaryFolder,
  median,
  milliseconds,
  node,
  peakMegabytes,
  report,
  TELLING_PEAK,
} from "./measure.ts";

const STUDENT = [resolve("tests/check/students/main.js"), "eecs183"];
const PROGRAM = `"${process.execPath}" "${STUDENT[0]}" ${STUDENT[1]}`;
const CLASS = [4, 40];

/** Writes each case's files and runs the program on it, on as many cores, and judges nothing. */
async function bareLoop(root) {
  const left = eecs183Games()
    .cases("check")
    .map((test) => inputsOf(test));
  async function work() {
    for (let inputs; (inputs = left.shift());) {
      const cwd = mkdtempSync(join(root, "case-"));
      for (const [name, text] of Object.entries(inputs.files)) writeFileSync(join(cwd, name), text);
      const child = spawn(process.execPath, STUDENT, { cwd });
      child.stdout.resume();
      child.stdin.end(inputs.stdin);
      await once(child, "close");
    }
  }
  const began = performance.now();
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return performance.now() - began;
}

export default async function check() {
  const [bare, ours] = [[], []];
  for (let run = 0; run < 3; run++) {
    bare.push(await inTemporaryFolder(bareLoop));
    ours.push(milliseconds(() => node([CLI, "check", PROGRAM])));
  }
  report("a sound program", median(ours) / median(bare), "× a bare loop", {
    atMost: 2.5,
    detail: `${median(ours).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`,
  });
  const [few, many] = CLASS.map((count) =>
    peakMegabytes(
      node([...TELLING_PEAK, CLI, "check", "--json", ...Array(count).fill(PROGRAM)]).stderr,
    ),
  );
  // The margin is for the garbage collector's timing.
  report("ten times the programs: peak memory", many / few, "×", {
    atMost: 1.5,
    detail: `${many.toFixed(0)} MB against ${few.toFixed(0)} MB`,
  });
}

import { execFileSync, spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { cpSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { courseFrom } from "../../engine/check/courses/courses.ts";
import { starterOf } from "../../engine/check/run-program.ts";
import { FILES } from "../check/students/any-course.js";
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
const TALKER = [resolve("tests/check/students/talk.js"), "human"];
const STAND_IN = resolve("tests/check/source/stand-in");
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

/** One plain build and a check of its binary, against a check of the folder. */
async function checkFolder() {
  const [plain, ours] = [[], []];
  for (let run = 0; run < 3; run++) {
    await inTemporaryFolder((folder) => {
      cpSync(STAND_IN, folder, { recursive: true });
      writeFileSync(
        join(folder, "start.cpp"),
        "void battleship();\nint main() { battleship(); }\n",
      );
      const sources = readdirSync(folder).filter((name) => name.endsWith(".cpp"));
      const game = join(folder, "game.exe");
      const build = () =>
        execFileSync(process.env.CXX ?? "g++", [...sources, "-o", game], { cwd: folder });
      plain.push(milliseconds(build) + milliseconds(() => node([CLI, "check", game])));
      ours.push(milliseconds(() => node([CLI, "check", folder])));
    });
  }
  compare("a sound folder", ours, plain, "× one build and a check of it", 2);
}

/** Types each recorded line at the next prompt, after the same silence as `check`, and judges nothing. */
async function replay(talks, width) {
  const left = [...talks];
  async function work() {
    for (let lines; (lines = left.shift());) {
      const child = spawn(process.execPath, TALKER);
      const closed = once(child, "close");
      child.stdin.on("error", () => undefined);
      for (const line of [...lines, null]) {
        await Promise.race([once(child.stdout, "data"), closed]);
        child.stdout.pause();
        await sleep(20);
        child.stdout.read();
        if (line !== null) child.stdin.write(line);
        child.stdout.resume();
      }
      child.kill();
      await closed;
    }
  }
  const began = performance.now();
  await Promise.all(Array.from({ length: width }, work));
  return performance.now() - began;
}

async function checkConversations(root) {
  const course = join(root, "course.json");
  writeFileSync(course, JSON.stringify(FILES.human));
  const program = `"${process.execPath}" "${TALKER[0]}" ${TALKER[1]}`;
  const talks = [];
  const deadline = AbortSignal.timeout(600_000);
  setMaxListeners(0, deadline);
  function start(inputs, roominess) {
    const running = starterOf(program, root, deadline)(inputs, roominess);
    const [lines, { type }] = [[], running];
    talks.push(lines);
    running.type = (line) => (lines.push(line), type(line));
    return running;
  }
  const most = 4 * availableParallelism();
  const options = { command: program, seed: "check", timeout: 5000, width: { busy: most, most } };
  await courseFrom(FILES.human).play({ start, deadline, isPinned: false }, options);
  const [bare, ours] = [[], []];
  for (let run = 0; run < 3; run++) {
    bare.push(await replay(talks, most));
    ours.push(milliseconds(() => node([CLI, "check", "--course", course, program])));
  }
  compare(`a sound program's ${talks.length} conversations`, ours, bare, "× a bare loop", 2);
}

function compare(label, ours, theirs, unit, atMost) {
  const detail = `${median(ours).toFixed(0)} ms against ${median(theirs).toFixed(0)} ms`;
  report(label, median(ours) / median(theirs), unit, { atMost, detail });
}

export default async function check() {
  await checkFolder();
  await inTemporaryFolder(checkConversations);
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

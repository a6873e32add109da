import { join } from "node:path";
import { checkProgram } from "../../engine/check/check-program.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import * as eecs183 from "./students/eecs183.js";
import * as umbc from "./students/umbc.js";

export const STUDENT = join(import.meta.dirname, "students/main.js");

const FLOOD = new Error("flood");

/** A student's program run in this process, since starting thousands of them would take minutes. */
function inProcess(course, bugs) {
  return async ({ args, stdin, files }) => {
    const words = stdin.split(/\s+/).filter(Boolean);
    const run = { stdout: "", stderr: "", end: "exited", exitCode: 0, crash: null, ms: 1 };
    const limit = 2000 * (words.length + 2);
    const io = {
      say(text) {
        if ((run.stdout += text).length > limit) throw FLOOD;
      },
      next: () => words.shift(),
      read: (name) => files[name],
      below: seededRandom(
        "student",
        bugs.includes("easy-wins-late") ? "" : stdin + JSON.stringify(files),
      ).below,
      args,
    };
    try {
      ({ eecs183, umbc })[course].play(io, (bug) => bugs.includes(bug));
      return run;
    } catch (error) {
      if (error === FLOOD) return { ...run, end: "flooded", exitCode: null };
      return { ...run, exitCode: 1, stderr: String(error) };
    }
  };
}

export function checkStudent(course, bugs, { seed = "check", exact = false } = {}) {
  const options = { course, seed, timeout: 1, exact, width: 1, out: null };
  return checkProgram("student", inProcess(course, bugs), options);
}

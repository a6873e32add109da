import { join } from "node:path";
import { checkProgram } from "../../engine/check/check-program.ts";
import { gamesOf } from "../../engine/check/courses/courses.ts";
import { inputsOf } from "../../engine/check/games/cases/inputs.ts";
import { courseOf } from "../../engine/check/games/play-games.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import * as eecs183 from "./students/eecs183.js";
import * as umbc from "./students/umbc.js";

export const STUDENT = join(import.meta.dirname, "students/main.js");

const FLOOD = new Error("flood");
export const HANG = new Error("hang");

export const OPTIONS = {
  command: "student",
  seed: "check",
  timeout: 1000,
  seconds: 600,
  exact: false,
  width: { busy: 1, most: 1 },
};

/** A student's program run in this process, since starting thousands of them would take minutes. */
function inProcess(course, bugs, { rewrite = (text) => text, luck = "" }) {
  return ({ args, files }) => {
    const running = { output: "", run: null, responds: async () => false };
    let stdin = "";
    running.type = (text) => (stdin += text);
    running.stop = (end) =>
      running.run ?? { stdout: running.output, stderr: "", end, exitCode: null, crash: null };
    running.endInput = () => {
      const words = stdin.split(/\s+/).filter(Boolean);
      const limit = running.output.length + 3000 * words.length;
      let idle = 0;
      const io = {
        say(text) {
          if ((running.output += rewrite(text)).length > limit + 9000 || idle > 3) throw FLOOD;
        },
        next: () => words.shift() ?? void idle++,
        read: (name) => files[name],
        below: seededRandom(
          luck,
          bugs.includes("easy-wins-late") ? "" : stdin + JSON.stringify(files),
        ).below,
        hang() {
          throw HANG;
        },
        args,
      };
      let run = { stderr: "", end: "exited", exitCode: 0, crash: null };
      try {
        ({ eecs183, umbc })[course].play(io, (bug) => bugs.includes(bug));
      } catch (error) {
        if (error === HANG) return;
        run =
          error === FLOOD
            ? { ...run, end: "flooded", exitCode: null }
            : { ...run, exitCode: 1, stderr: String(error) };
      }
      running.run = { ...run, stdout: running.output };
    };
    return running;
  };
}

function outputOf(start, test) {
  const inputs = inputsOf(test);
  const running = start(inputs);
  running.type(inputs.stdin);
  running.endInput();
  return running.output + running.run?.exitCode;
}

/**
 * `file` adds to the course file, `rewrite` changes all that is printed, and `luck` the dice. With
 * `onlyChanged`, the cases in which the bugs change nothing are left out, to save judging them again.
 */
export function checkStudent(course, bugs, settings = {}) {
  const { file, isPinned = true, rewrite, luck, onlyChanged, ...options } = settings;
  const start = inProcess(course, bugs, { rewrite, luck });
  const games = gamesOf({ extends: course, ...file });
  async function fit(probe, seed) {
    const { cases = [], ...rest } = await games.fit(probe, seed);
    const sound = inProcess(course, [], { luck });
    const isChanged = (test) => test.isLure || outputOf(start, test) !== outputOf(sound, test);
    const changed = onlyChanged ? cases.filter(isChanged) : cases;
    // A bug that changes every game is seen as well in every other one.
    const all =
      onlyChanged && changed.length > 30 ? changed.filter((_, at) => at % 2 === 0) : changed;
    // Under umbc the long games of one topic are much alike, and a test needs only one of each.
    const isAlike = (a, b) => a.topic === b.topic && a.first === b.first;
    const few = all.filter((test) => test === all.find((other) => isAlike(test, other)));
    return { ...rest, cases: course === "umbc" ? few : all };
  }
  const program = { start, isPinned, deadline: new AbortController().signal };
  return checkProgram(courseOf({ ...games, fit }), program, {
    ...OPTIONS,
    ...file,
    ...options,
  });
}

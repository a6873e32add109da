import { spawnSync } from "node:child_process";
import { build } from "../../../engine/check/source/build.ts";
import { gatherEecs183 } from "../../../engine/check/source/eecs183-sources.ts";
import { scratch } from "../../support/run.ts";

/** So that a signal reaches us, and not the shell. */
const EXEC = process.platform === "win32" ? [] : ["exec"];

export const buildFolder = (folder, options = {}) =>
  build({
    folder,
    with: null,
    gather: gatherEecs183,
    ...options,
    scratch: options.scratch ?? scratch(),
  });

/** Runs commands with these bugs of the stand-in switched on. */
export const runWith =
  (bug = "") =>
  async (command, { args = [], stdin = "", files = {} }) => {
    const { stdout, stderr, status, signal } = spawnSync([...EXEC, command, ...args].join(" "), {
      shell: true,
      cwd: scratch(files),
      input: stdin,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
      env: { ...process.env, STAND_IN_BUG: bug },
    });
    return { stdout, stderr, end: "exited", exitCode: status, crash: signal };
  };

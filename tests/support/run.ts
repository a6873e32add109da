import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/cli.js");

/** A folder that holds these files until the test ends. */
export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "battleship-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Starts the built command with stdin left open. It is killed when the test ends. */
export function start(args, { cwd = scratch(), env = {}, cli = CLI } = {}) {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd,
    // Loading extra certificates would double the time of every start.
    env: { ...process.env, BATTLESHIP_LOGS: undefined, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  child.stdin.on("error", () => undefined);
  const exited = new Promise((done) => {
    child.on("close", (code, signal) => done({ code, signal, ...output }));
  });
  onTestFinished(() => void child.kill("SIGKILL"));

  /** The match, once the stream holds one. */
  const waitFor = (pattern, stream = "stdout") =>
    new Promise((found, failed) => {
      const look = () => {
        const match = pattern.exec(output[stream]);
        if (!match) return;
        child[stream].off("data", look);
        found(match);
      };
      child[stream].on("data", look);
      exited.then(() => failed(new Error(`exited without ${pattern}:\n${output.stderr}`)));
      look();
    });
  return { child, output, exited, waitFor };
}

/** Runs the built command to its end: `{ code, stdout, stderr }`. */
export function run(args, { input = "", ...options } = {}) {
  const { child, exited } = start(args, options);
  child.stdin.end(input);
  return exited;
}

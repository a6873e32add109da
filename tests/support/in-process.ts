/** Runs a command inside the test's own process, which is a hundred times quicker than a spawn. */

import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { Readable, Writable } from "node:stream";
import { Command } from "commander";
import { onTestFinished, vi } from "vitest";
import { addDiff } from "../../engine/commands/diff/diff-command.ts";
import { addImport } from "../../engine/commands/import/import-command.ts";
import { loadRuleFile } from "../../engine/commands/options.ts";
import { addPlay } from "../../engine/commands/play-command.ts";
import { addReplay } from "../../engine/commands/replay-command.ts";
import { addResume } from "../../engine/commands/resume-command.ts";
import { addReview } from "../../engine/commands/review/review-command.ts";
import { addScript } from "../../engine/commands/script/script-command.ts";
import { addVerify } from "../../engine/commands/verify/verify-command.ts";
import { Failure } from "../../engine/text/failure.ts";
import { printable } from "../../engine/text/quoting.ts";
import { scratch } from "./run.ts";

const handle = await open(import.meta.filename);
const fileHandle = Object.getPrototypeOf(handle);
await handle.close();

/** Works in a new folder with these files until the test ends. Syncs, being slow, are left out. */
export function enter(files = {}) {
  const home = process.cwd();
  process.chdir(scratch(files));
  vi.stubEnv("BATTLESHIP_LOGS", undefined);
  const spies = ["sync", "datasync"].map((name) => vi.spyOn(fileHandle, name).mockResolvedValue());
  onTestFinished(() => {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  });
}

/**
 * `input` is text, bytes, or an iterable of chunks. `outcome` is `done` or the failure's code, and
 * `screen` holds both streams in order. `onPrint` hears each write to stdout, and may throw.
 */
export async function battleship(words, input = "", { isTTY = false, onPrint } = {}) {
  const output = { stdout: "", stderr: "", screen: "" };
  const sink = (name, hear) =>
    new Writable({
      decodeStrings: false,
      write(text, _, done) {
        try {
          hear?.(text);
        } catch (error) {
          return done(error);
        }
        output[name] += text;
        output.screen += text;
        done();
      },
    });
  const streams = {
    stdin: Readable.from(bytesOf(input), { highWaterMark: 0 }),
    stdout: sink("stdout", onPrint),
    stderr: sink("stderr"),
  };
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, "get").mockReturnValue(Object.assign(stream, { isTTY })),
  );
  const program = new Command().exitOverride().hook("preAction", loadRuleFile);
  for (const add of [
    addPlay,
    addResume,
    addReplay,
    addVerify,
    addScript,
    addDiff,
    addImport,
    addReview,
  ])
    add(program);
  try {
    await program.parseAsync(Array.isArray(words) ? words : words.split(" "), { from: "user" });
    return { outcome: "done", ...output };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return {
      ...output,
      outcome: error.code,
      stderr: `${output.stderr}${printable(error.message)}\n`,
    };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

async function* bytesOf(input) {
  const isWhole = typeof input === "string" || input instanceof Uint8Array;
  for await (const chunk of isWhole ? [input] : input) yield Buffer.from(chunk);
}

export const textOf = (file) => readFileSync(file, "utf8");

/** A log's events, parsed without the product's reader. */
export function eventsIn(file) {
  return textOf(file)
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** Without what differs between two runs of one game: the times, the id and the lines of stdin. */
export function essence(events) {
  return events.map((event) => ({ ...event, at: undefined, id: undefined, line: undefined }));
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const linesWith = (text, pattern) => text.split("\n").filter((line) => pattern.test(line));

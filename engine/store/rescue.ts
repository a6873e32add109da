import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { randomHex } from "../rules/random.ts";
import { Failure } from "../text/failure.ts";
import { createDurably } from "./durable.ts";
import { describeError, errorCode } from "../system/system-error.ts";

/** Something else changed a log during its game. `copy` holds the game, if it could be saved. */
export class LogChanged extends Failure {
  constructor(
    readonly log: string,
    readonly copy: string | null,
    message: string,
  ) {
    super("failed", message);
  }
}

/** Saves what a log should have held in a new file: beside it, or wherever else it can. */
export async function rescue(log: string, change: string, text: string): Promise<LogChanged> {
  const cause = `${log}: the log was ${change} during the game`;
  const name = `${basename(log, ".jsonl").slice(0, 60)}-rescued-${randomHex(4)}.jsonl`;
  let failure: unknown;
  for (const folder of [dirname(log), ".", tmpdir()]) {
    const copy = join(folder, name);
    try {
      await createDurably(copy, text);
      return new LogChanged(log, copy, `${cause}; ${copy} holds the whole game`);
    } catch (error) {
      failure ??= error;
      if (errorCode(error) !== "EEXIST") await rm(copy, { force: true }).catch(() => undefined);
    }
  }
  return new LogChanged(log, null, `${cause}, and no copy can be saved: ${describeError(failure)}`);
}

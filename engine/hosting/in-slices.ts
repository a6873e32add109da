/** A game may have many thousands of events, and other rooms must not wait while it is read. */

import { setImmediate } from "node:timers/promises";
import { readLogBytes } from "../formats/log-bytes.ts";
import { readLogByLine, type ReadLog } from "../formats/log.ts";
import { decodeText } from "../text/encoding.ts";

const SLICE_MS = 2;

/** Runs a generator to its end, and lets other work in between its steps. */
export async function inSlices<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (let end = performance.now() + SLICE_MS; ;) {
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() < end) continue;
    await setImmediate();
    end = performance.now() + SLICE_MS;
  }
}

export async function readLogInSlices(bytes: Uint8Array): Promise<ReadLog> {
  return readLogBytes(bytes, await inSlices(readLogByLine(decodeText(bytes))));
}

import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import { SAFE_HEADERS } from "./responses.ts";

/** A look is followed by a rest this many times as long, so a huge folder costs little. */
const REST_RATIO = 10;
const LONGEST_REST_MS = 2000;

/**
 * Sends a server-sent event with the `version` at once, and another whenever it differs. It polls,
 * because `fs.watch` is silent on network and container mounts and fails on a folder yet to come.
 */
export async function streamChanges(
  response: ServerResponse,
  version: () => string | Promise<string>,
  shortestRestMs: number,
): Promise<void> {
  response.writeHead(200, {
    ...SAFE_HEADERS,
    "content-type": "text/event-stream",
    // Or nginx would hold the events back.
    "x-accel-buffering": "no",
  });
  response.write("retry: 1000\n\n");
  for (let sent: string | undefined; !response.destroyed;) {
    const began = performance.now();
    const latest = await version();
    if (latest !== sent) response.write(`data: ${latest}\n\n`);
    sent = latest;
    const rest = Math.min(REST_RATIO * (performance.now() - began), LONGEST_REST_MS);
    await setTimeout(Math.max(shortestRestMs, rest), undefined, { ref: false });
  }
}

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { SAFE_HEADERS } from "./responses.ts";

/** A poll is followed by a rest this many times as long, so a huge folder costs little. */
const REST_RATIO = 10;
const LONGEST_REST_MS = 2000;
/** A proxy cuts a silent stream: nginx does after 60 seconds. */
const BEAT_MS = 15_000;
/** Each page that is told of a change fetches it, so they are told one after another. */
const STAGGER_MS = 2;

/** Something that pages follow. */
export interface Topic {
  readonly key: string;
  /** A text that changes whenever it does. */
  version(): string | Promise<string>;
  readonly pollMs: number;
}

/**
 * Server-sent events: a topic's version at once, and again whenever it changes. All the streams on
 * a topic share one poll. `fs.watch` would be silent on network and container mounts.
 */
export class ChangeStreams {
  /** For each topic, its streams and the version that each was last sent. */
  private readonly topics = new Map<string, Map<ServerResponse, string>>();

  constructor(private readonly report: (error: unknown) => void) {}

  async add(response: ServerResponse, topic: Topic): Promise<void> {
    const version = await topic.version();
    if (response.destroyed) return;
    response.writeHead(200, {
      ...SAFE_HEADERS,
      "content-type": "text/event-stream",
      // Or nginx would hold the events back.
      "x-accel-buffering": "no",
    });
    if (response.req.method === "HEAD") return void response.end();
    response.write(`retry: 1000\n\ndata: ${version}\n\n`);

    const polled = this.topics.get(topic.key);
    const streams = (polled ?? new Map<ServerResponse, string>()).set(response, version);
    const beat = setInterval(() => response.write(": beat\n\n"), BEAT_MS).unref();
    response.once("close", () => {
      clearInterval(beat);
      streams.delete(response);
    });
    if (!polled) void this.poll(topic, streams);
  }

  private async poll(topic: Topic, streams: Map<ServerResponse, string>): Promise<void> {
    this.topics.set(topic.key, streams);
    await sleep(topic.pollMs, undefined, { ref: false });
    let isFailing = false;
    while (streams.size > 0) {
      const began = performance.now();
      let latest: string | null = null;
      try {
        latest = await topic.version();
      } catch (error) {
        // The pages keep what they have until a later poll succeeds.
        if (!isFailing) this.report(error);
      }
      isFailing = latest === null;
      const rest = Math.min(REST_RATIO * (performance.now() - began), LONGEST_REST_MS);
      if (latest !== null) await announce(latest, streams);
      await sleep(Math.max(topic.pollMs, rest), undefined, { ref: false });
    }
    this.topics.delete(topic.key);
  }
}

async function announce(version: string, streams: Map<ServerResponse, string>): Promise<void> {
  for (const [response, sent] of streams) {
    if (sent === version) continue;
    streams.set(response, version);
    response.write(`data: ${version}\n\n`);
    await sleep(STAGGER_MS, undefined, { ref: false });
  }
}

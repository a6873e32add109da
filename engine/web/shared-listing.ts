import type { ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Listing, LogSummary } from "../formats/log-summary.ts";
import type { LogFolder } from "./log-folder.ts";
import { send } from "./responses.ts";

interface Prepared {
  readonly games: readonly LogSummary[];
  readonly json: Buffer;
  readonly gzipped: Promise<Buffer | null>;
}

/** A folder's listing, written out once for each change however many pages ask for it. */
export class SharedListing {
  private prepared: Prepared | null = null;
  private changes = 0;

  constructor(
    private readonly logs: LogFolder,
    private readonly hostsGames: boolean,
  ) {}

  async version(): Promise<string> {
    await this.prepare();
    return String(this.changes);
  }

  async sendTo(response: ServerResponse): Promise<void> {
    const { json, gzipped } = await this.prepare();
    const accepted = response.req.headers["accept-encoding"] ?? "";
    const packed = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(accepted) && (await gzipped);
    send(response, 200, packed || json, {
      "content-type": "application/json",
      ...(packed && { "content-encoding": "gzip" }),
    });
  }

  private async prepare(): Promise<Prepared> {
    const games = await this.logs.list();
    if (this.prepared?.games === games) return this.prepared;
    const listing: Listing = { games, hostsGames: this.hostsGames };
    const json = Buffer.from(JSON.stringify(listing));
    this.changes++;
    return (this.prepared = { games, json, gzipped: promisify(gzip)(json).catch(() => null) });
  }
}

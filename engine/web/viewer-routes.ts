import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import type { Listing } from "../formats/log-summary.ts";
import { withPageData } from "../formats/page-data.ts";
import { builtFile } from "../store/paths.ts";
import { describeError } from "../store/system-error.ts";
import { streamChanges } from "./change-stream.ts";
import { LogFolder, type LogFolderOptions } from "./log-folder.ts";
import { pageSender, send } from "./responses.ts";

const LOG_POLL_MS = 100;
const FOLDER_POLL_MS = 500;

export interface ViewerRouteOptions extends LogFolderOptions {
  /** The library then links to `play/`, and the page is not told the folder's path. */
  readonly hostsGames?: boolean;
  /** The viewer's page, if not the built one. */
  readonly page?: string;
}

/**
 * Answers every request, with 404 if it is for none of these. It does not check who is asking.
 *
 * `/` the page · `/games` the listing · `/logs/NAME` a log ·
 * `/changes` and `/changes/NAME` a server-sent event whenever the listing, or that log, changes
 */
export function viewerRoutes(options: ViewerRouteOptions): RequestListener {
  const { folder, only = null, hostsGames = false } = options;
  const logs = new LogFolder(options);
  const page = options.page ?? readFileSync(builtFile("index.html"), "utf8");
  const sendPage = pageSender(
    withPageData(page, { kind: "served", folder: hostsGames ? null : folder, only }),
  );
  const listing = async (): Promise<string> =>
    JSON.stringify({ games: await logs.list(), hostsGames } satisfies Listing);
  const listingVersion = async (): Promise<string> =>
    createHash("sha256")
      .update(await listing())
      .digest("hex");

  async function route(url: string, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(url.split("?", 1)[0] ?? "");
    if (path === "/" || path === "/index.html") return sendPage(response);
    if (path === "/games") {
      return send(response, 200, await listing(), { "content-type": "application/json" });
    }
    if (path === "/changes") return streamChanges(response, listingVersion, FOLDER_POLL_MS);
    const [, section, name = ""] = /^\/(logs|changes)\/(.+)$/s.exec(path) ?? [];
    if (section === "changes") {
      return streamChanges(response, () => logs.version(name) ?? "missing", LOG_POLL_MS);
    }
    const bytes = section === "logs" ? logs.read(name) : null;
    if (!bytes) return send(response, 404, "Not found.\n");
    send(response, 200, bytes, { "content-type": "application/jsonl" });
  }

  return ({ method, url = "/" }, response) => {
    if (method !== "GET" && method !== "HEAD") {
      return send(response, 405, "The viewer only reads.\n", { allow: "GET, HEAD" });
    }
    route(url, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else if (error instanceof URIError) send(response, 400, "The address is malformed.\n");
      else send(response, 500, `${describeError(error)}\n`);
    });
  };
}

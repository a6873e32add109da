import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { dirname } from "node:path";
import { LIVE_HEADER } from "../formats/log-summary.ts";
import { withPageData } from "../formats/page-data.ts";
import { builtFile } from "../system/built-file.ts";
import { reportError } from "../system/report-error.ts";
import { describeError, isPassing } from "../system/system-error.ts";
import { ChangeStreams, type Topic } from "./change-stream.ts";
import { LogFolder, type LogFolderOptions } from "./log-folder.ts";
import { pageSender, send } from "./responses.ts";
import { SharedListing } from "./shared-listing.ts";

const LOG_POLL_MS = 100;
const FOLDER_POLL_MS = 500;

export interface ViewerRouteOptions extends LogFolderOptions {
  /** The page then links to `play/`. */
  readonly hostsGames?: boolean;
  /** False where the folder's path is no visitor's business. */
  readonly showsFolder?: boolean;
  /** The log that a bare address opens, instead of the library. */
  readonly home?: string;
  /** The viewer's page, if not the built one. */
  readonly page?: string;
  /** Counts an event stream, and gives the function to call when it closes; or says why not. */
  readonly countStream?: (request: IncomingMessage) => (() => void) | string;
}

/**
 * Answers every request, with 404 if it is for none of these. It does not check who is asking.
 *
 * `/` the page · `/games` the listing · `/logs/NAME` a log ·
 * `/changes` and `/changes/NAME` a server-sent event whenever the listing, or that log, changes
 */
export function viewerRoutes(options: ViewerRouteOptions): RequestListener {
  const { folder, only = null, hostsGames = false, showsFolder = true, home } = options;
  const logs = new LogFolder(options);
  const page = options.page ?? readFileSync(builtFile("index.html"), "utf8");
  const sendPage = pageSender(
    withPageData(page, {
      kind: "served",
      folder: showsFolder ? folder : null,
      only,
      home,
      samplesIn: options.samples && dirname(options.samples),
      hostsGames,
    }),
  );
  const listing = new SharedListing(logs, hostsGames);
  const streams = new ChangeStreams(report);

  /** A shortage would be reported for every request, and passes by itself. */
  function report(error: unknown): void {
    if (options.warn && !isPassing(error)) reportError(options.warn, error, "cannot serve a page");
  }

  async function stream(response: ServerResponse, topic: Topic): Promise<void> {
    const counted = options.countStream?.(response.req);
    if (typeof counted === "string") return sendTryLater(response, counted);
    if (counted) response.once("close", counted);
    return streams.add(response, topic);
  }

  async function route(url: string, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(url.split("?", 1)[0] ?? "");
    if (path === "/" || path === "/index.html") return sendPage(response);
    if (path === "/games") return listing.sendTo(response);
    if (path === "/changes") {
      const version = (): Promise<string> => listing.version();
      return stream(response, { key: path, version, pollMs: FOLDER_POLL_MS });
    }
    const [, section, name = ""] = /^\/(logs|changes)\/(.+)$/s.exec(path) ?? [];
    if (section === "changes") {
      const version = (): string => logs.version(name) ?? "missing";
      return stream(response, { key: path, version, pollMs: LOG_POLL_MS });
    }
    const bytes = section === "logs" ? logs.read(name) : null;
    if (!bytes) return send(response, 404, "Not found.\n");
    const live = logs.isLive(name) && { [LIVE_HEADER]: "true" };
    send(response, 200, bytes, { "content-type": "application/jsonl", ...live });
  }

  return ({ method, url = "/" }, response) => {
    if (method !== "GET" && method !== "HEAD") {
      return send(response, 405, "The viewer only reads.\n", { allow: "GET, HEAD" });
    }
    route(url, response).catch((error: unknown) => {
      if (error instanceof URIError) return send(response, 400, "The address is malformed.\n");
      report(error);
      if (response.headersSent) response.destroy();
      else if (isPassing(error)) sendTryLater(response, "the server is busy");
      else send(response, 500, `${describeError(error)}\n`);
    });
  };
}

function sendTryLater(response: ServerResponse, cause: string): void {
  send(response, 503, `Try again in a moment: ${cause}.\n`, { "retry-after": "2" });
}

import { readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { basename, dirname } from "node:path";
import type { RunRecorder } from "../dialogues/run-recorder.ts";
import { withPageData } from "../formats/page-data.ts";
import { builtFile } from "../system/built-file.ts";
import { reportError } from "../system/report-error.ts";
import { warn } from "../terminal/streams.ts";
import { ChangeStreams } from "../web/change-stream.ts";
import { pageSender, send } from "../web/responses.ts";
import { viewerRoutes } from "../web/viewer-routes.ts";

const POLL_MS = 100;

/**
 * `/` the page · `/run` the report · `/run/changes` a server-sent event whenever it changes.
 * The viewer's own routes join them once there is a log.
 */
export function runRoutes(recorder: RunRecorder): {
  handle: RequestListener;
  showLog(path: string): void;
} {
  const page = readFileSync(builtFile("index.html"), "utf8");
  const sendPage = pageSender(withPageData(page, { kind: "run" }));
  const streams = new ChangeStreams((error) => reportError(warn, error));
  let logRoutes: RequestListener = (_, response) => send(response, 404, "There is no log yet.\n");

  return {
    handle(request, response) {
      const [path] = request.method === "GET" ? (request.url ?? "/").split("?", 1) : [];
      if (path === "/" || path === "/index.html") sendPage(response);
      else if (path === "/run") {
        const report = JSON.stringify(recorder.report);
        send(response, 200, report, { "content-type": "application/json" });
      } else if (path === "/run/changes") {
        void streams.add(response, {
          key: path,
          version: () => String(recorder.version),
          pollMs: POLL_MS,
        });
      } else logRoutes(request, response);
    },
    showLog(path) {
      logRoutes = viewerRoutes({ folder: dirname(path), only: basename(path), page, warn });
      recorder.logTo(basename(path), dirname(path));
    },
  };
}

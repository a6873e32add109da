import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { withPageData } from "../formats/page-data.ts";
import { builtFile } from "../store/paths.ts";
import { streamChanges } from "../web/change-stream.ts";
import { pageSender, send } from "../web/responses.ts";
import { viewerRoutes, type Handler } from "../web/viewer-routes.ts";
import type { RunRecorder } from "./run-recorder.ts";

const POLL_MS = 100;

/**
 * `/` the page · `/run` the report · `/run/changes` a server-sent event whenever it changes.
 * The viewer's own routes join them once there is a log.
 */
export function runRoutes(recorder: RunRecorder): { handle: Handler; showLog(path: string): void } {
  const page = readFileSync(builtFile("index.html"), "utf8");
  const sendPage = pageSender(withPageData(page, { kind: "run" }));
  let logRoutes: Handler = (_, response) => send(response, 404, "There is no log yet.\n");

  return {
    handle(request, response) {
      const [path] = request.method === "GET" ? (request.url ?? "/").split("?", 1) : [];
      if (path === "/" || path === "/index.html") sendPage(response);
      else if (path === "/run") {
        const report = JSON.stringify(recorder.report);
        send(response, 200, report, { "content-type": "application/json" });
      } else if (path === "/run/changes") {
        void streamChanges(response, () => String(recorder.version), POLL_MS);
      } else logRoutes(request, response);
    },
    showLog(path) {
      logRoutes = viewerRoutes({ folder: dirname(path), only: basename(path), page });
      recorder.logTo(path);
    },
  };
}

import { statSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { basename, dirname } from "node:path";
import { listen, type Served } from "./listen.ts";
import { hasLoopbackHost, hasOwnOrigin } from "./request-checks.ts";
import { send } from "./responses.ts";
import { viewerRoutes } from "./viewer-routes.ts";

/** Serves the viewer on loopback, for one log or for a folder, which need not exist yet. */
export function serveViewer(
  target: string,
  warn: (line: string) => void,
  port = 0,
): Promise<Served> {
  const isLog = statSync(target, { throwIfNoEntry: false })?.isFile();
  const options = isLog ? { folder: dirname(target), only: basename(target) } : { folder: target };
  return serveOnLoopback(viewerRoutes({ ...options, warn }), port);
}

/** Answers only the page that it serves. */
export function serveOnLoopback(routes: RequestListener, port = 0): Promise<Served> {
  const server = createServer((request, response) => {
    if (hasLoopbackHost(request) && hasOwnOrigin(request)) routes(request, response);
    else send(response, 403, "The viewer answers only its own page, at 127.0.0.1 or localhost.\n");
  });
  return listen(server, port);
}

import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import { ROOM_NAME } from "../network/names.ts";
import { LIMITS } from "../rules/limits.ts";
import { builtFile } from "../system/built-file.ts";
import { reportError } from "../system/report-error.ts";
import { ignoreUpgrade } from "../web/ignore-upgrade.ts";
import { listen, type Served } from "../web/listen.ts";
import { pageSender, send } from "../web/responses.ts";
import { viewerRoutes, type ViewerRouteOptions } from "../web/viewer-routes.ts";
import { addressOf, isLoopback, mayCall } from "./callers.ts";
import { lockFolder } from "./folder-lock.ts";
import { Host } from "./host.ts";
import { HOSTING_LIMITS } from "./hosting-limits.ts";
import { SeatsRoute } from "./seats-route.ts";
import { ShotPool } from "./shot-pool.ts";
import { sweepRooms } from "./sweep.ts";
import { UptimeClock } from "./uptime-clock.ts";

export interface HostingOptions {
  readonly host: string;
  readonly port: number;
  readonly folder: string;
  /** Where the rooms' files are kept, if not beside the logs. */
  readonly roomFolder?: string;
  /** What a server for its owner alone shows beyond the finished games. */
  readonly viewer?: Pick<ViewerRouteOptions, "home" | "samples" | "showsFolder">;
  /** Public addresses, for a proxy that does not say which name it was called by. */
  readonly origins: readonly string[];
  readonly warn: (message: string) => void;
  /** Hears that another server has taken the folder, so that this one must be closed. */
  readonly onFolderLost: (failure: Error) => void;
}

const FORBIDDEN = "This server answers only its own pages. Behind a proxy, see --origin.\n";

/**
 * `/play/` the lobby · `/play/ROOM` a room's page and its WebSocket · `/seats` a browser's
 * unfinished games · the viewer, on finished games
 */
export async function serveGames(options: HostingOptions): Promise<Served> {
  const { folder, roomFolder = folder, origins, warn } = options;
  const unlock = await lockFolder(roomFolder, options.onFolderLost);
  const shots = new ShotPool();
  const services = {
    folder,
    roomFolder,
    warn,
    limits: HOSTING_LIMITS,
    clock: new UptimeClock(),
    chooseShot: shots.chooseShot,
    chooseFleet: shots.chooseFleet,
    findRuleFault: shots.findRuleFault,
  };
  const host = new Host(services);
  const seats = new SeatsRoute(services);
  const isAllowed = (request: IncomingMessage): boolean =>
    mayCall(request, origins, !isLoopback(options.host));
  const sendPlayPage = pageSender(readFileSync(builtFile("play/index.html"), "utf8"));
  const viewer = viewerRoutes({
    folder,
    warn,
    hostsGames: true,
    showsFolder: false,
    ...options.viewer,
    isVisible: ({ name, outcome }) => outcome !== null || name === options.viewer?.home,
    countStream: (request) => host.connections.open(addressOf(request)),
  });

  const server = createServer((request, response) => {
    if (!isAllowed(request)) return send(response, 403, FORBIDDEN);
    const path = pathOf(request);
    // Relative, so that it holds under a proxy's prefix.
    if (path === "/play") return send(response, 308, "", { location: "play/" });
    const [, slashed = ""] = /^\/play\/(.*)\/$/.exec(path) ?? [];
    if (ROOM_NAME.test(slashed)) return send(response, 308, "", { location: `../${slashed}` });
    if (path === "/play/" || roomOf(request)) return sendPlayPage(response);
    if (path === "/seats" && request.method === "POST") {
      return void seats.answer(request, response).catch(() => response.destroy());
    }
    viewer(request, response);
  });
  server.maxConnections = 2 * HOSTING_LIMITS.connections;

  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.lineBytes,
  });
  server.on("upgrade", (request, socket, head) => {
    if (request.headers.upgrade?.toLowerCase() !== "websocket") {
      return ignoreUpgrade(server, request, socket, head);
    }
    const room = roomOf(request);
    if (room && isAllowed(request)) {
      sockets.handleUpgrade(request, socket, head, (opened) =>
        host.admit(opened, room, addressOf(request)),
      );
    } else {
      const status = room ? "403 Forbidden" : "404 Not Found";
      socket
        .on("error", () => undefined)
        .end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n`, () => socket.destroy());
    }
  });

  const served = await listen(server, options.port, options.host).catch((error: unknown) => {
    unlock();
    throw error;
  });
  // Such as running out of file descriptors: the games under way go on.
  server.on("error", (error) => reportError(warn, error, "cannot take a connection"));
  const closing = new AbortController();
  const sweep = (): void => void sweepRooms(host, services, closing.signal);
  const sweeper = setInterval(sweep, HOSTING_LIMITS.sweepMs).unref();
  sweep();
  return {
    url: served.url,
    async close() {
      closing.abort();
      clearInterval(sweeper);
      await Promise.all([served.close(), host.close()]);
      await shots.close();
      unlock();
    },
  };
}

function pathOf({ url = "/" }: IncomingMessage): string {
  return url.split("?", 1)[0] ?? "";
}

function roomOf(request: IncomingMessage): string | null {
  const [, room = ""] = /^\/play\/(.*)$/.exec(pathOf(request)) ?? [];
  return ROOM_NAME.test(room) ? room : null;
}

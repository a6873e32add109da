import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";

/**
 * Serves a request as if it had no `Upgrade` header, such as `curl --http2` sends. Node has already
 * taken the socket from the server, so it is handed back with the request put in front again.
 */
export function ignoreUpgrade(
  server: Server,
  { method, url, httpVersion, headersDistinct }: IncomingMessage,
  socket: Duplex,
  rest: Buffer,
): void {
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== "upgrade")
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join("")}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, "latin1"), rest]));
  server.emit("connection", socket);
}

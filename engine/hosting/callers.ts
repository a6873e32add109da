/** Who is calling, directly or through a reverse proxy, and whether they may. */

import type { IncomingMessage } from "node:http";
import { hasLoopbackHost, hasOwnOrigin } from "../web/request-checks.ts";

const isLoopback = (address = ""): boolean => /^((::ffff:)?127\.[\d.]+|::1)$/.test(address);

function header({ headers }: IncomingMessage, name: string): string[] {
  return [headers[name] ?? []]
    .flat()
    .flatMap((values) => values.split(",").map((value) => value.trim()));
}

/** The caller's address; null for this machine. Only a proxy on this machine is believed. */
export function addressOf(request: IncomingMessage): string | null {
  const { remoteAddress = "" } = request.socket;
  const address =
    (isLoopback(remoteAddress) && header(request, "x-forwarded-for").at(-1)) || remoteAddress;
  return isLoopback(address) ? null : address;
}

/** `origins` are the public addresses that the server's owner has named. */
export function mayCall(
  request: IncomingMessage,
  origins: readonly string[],
  isPublic: boolean,
): boolean {
  const { origin, host } = request.headers;
  const [forwardedHost] = header(request, "x-forwarded-host");
  const isProxied = forwardedHost !== undefined || header(request, "x-forwarded-for").length > 0;
  // A page cannot set headers on a WebSocket, so a stranger's name pointed at loopback gets none.
  const isOwnHost =
    isPublic ||
    isProxied ||
    hasLoopbackHost(request) ||
    origins.some((named) => new URL(named).host === host);
  const isOwnOrigin =
    hasOwnOrigin(request) ||
    origins.some((named) => named === origin) ||
    [`http://${forwardedHost}`, `https://${forwardedHost}`].some(
      (forwarded) => forwardedHost && forwarded === origin,
    );
  return isOwnHost && isOwnOrigin;
}

export function isLoopbackName(host: string): boolean {
  return host === "localhost" || isLoopback(host);
}

/** Who is calling, directly or through a reverse proxy, and whether they may. */

import type { IncomingMessage } from "node:http";
import { hasLoopbackHost, hasOwnOrigin } from "../web/request-checks.ts";

export const isLoopback = (host: string): boolean =>
  /^(localhost|(::ffff:)?127\.[\d.]+|::1)$/.test(host);

function header({ headers }: IncomingMessage, name: string): string[] {
  return headers[name]?.toString().split(/\s*,\s*/) ?? [];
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
  // Against DNS rebinding. A page cannot pass for a proxy, as it cannot set a WebSocket's headers.
  const isOwnHost =
    isPublic ||
    isProxied ||
    hasLoopbackHost(request) ||
    origins.some((named) => new URL(named).host === host);
  const proxyOrigins = forwardedHost ? [`http://${forwardedHost}`, `https://${forwardedHost}`] : [];
  const isOwnOrigin = hasOwnOrigin(request) || [...origins, ...proxyOrigins].includes(origin ?? "");
  return isOwnHost && isOwnOrigin;
}

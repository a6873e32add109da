import type { IncomingMessage } from "node:http";

/** Against DNS rebinding, where another site's name leads here. Any port will do, for `ssh -L`. */
export function hasLoopbackHost({ headers }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? "");
}

/** False for a request made by another site's page. Programs send no `Origin`. */
export function hasOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  if (origin === undefined) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

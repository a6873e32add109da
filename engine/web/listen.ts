import { once } from "node:events";
import type { Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { describeError, errorCode } from "../system/system-error.ts";
import { Failure } from "../text/failure.ts";

export interface Served {
  readonly url: string;
  close(): Promise<void>;
}

export async function listen(server: Server, port: number, host = "127.0.0.1"): Promise<Served> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const cause =
      errorCode(error) === "EADDRINUSE"
        ? `port ${port} is already in use; choose another with --port, or --port 0 for a free one`
        : `cannot listen on ${host} port ${port}: ${describeError(error)}`;
    throw new Failure("failed", cause);
  }
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = once(server.close(), "close");
      // A page that follows a game never hangs up.
      server.closeAllConnections();
      await closed;
    },
  };
}

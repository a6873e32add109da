import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type VerifyClientCallbackSync } from "ws";
import { LIMITS } from "../rules/limits.ts";

const HOST = "127.0.0.1";
const LOOPBACK_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const VISUALIZER_ORIGIN = "https://stately.ai";

interface Broadcast {
  readonly url: string;
  send(frame: string): void;
  close(): Promise<void>;
}

/** Any page can open a socket to loopback, and the frames hold both fleets. Tools send no Origin. */
const verifyClient: VerifyClientCallbackSync = ({ origin }) =>
  origin === undefined || origin === VISUALIZER_ORIGIN || LOOPBACK_ORIGIN.test(origin);

/** A one-way WebSocket on loopback: each receiver gets every frame in order, however late it is. */
export async function startBroadcast(): Promise<Broadcast> {
  const history: string[] = [];
  const maxPayload = LIMITS.lineBytes;
  const server = new WebSocketServer({ host: HOST, port: 0, maxPayload, verifyClient });
  server.on("connection", (receiver) => {
    // ws closes a receiver that breaks the protocol; without a listener it would throw as well.
    receiver.on("error", () => undefined);
    for (const frame of history) receiver.send(frame);
  });
  await once(server, "listening");
  return {
    url: `ws://${HOST}:${(server.address() as AddressInfo).port}`,
    send(frame) {
      history.push(frame);
      for (const receiver of server.clients) receiver.send(frame);
    },
    close() {
      for (const receiver of server.clients) receiver.terminate();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}

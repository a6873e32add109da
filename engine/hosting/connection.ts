import type { WebSocket } from "ws";
import { RateLimit } from "../network/rate-limit.ts";
import {
  BEAT_MS,
  CLOSE,
  MESSAGE_RATE,
  readRequest,
  type Message,
} from "../network/room-protocol.ts";
import { cut } from "../text/quoting.ts";
import type { HostingLimits } from "./hosting-limits.ts";
import type { Member } from "./members.ts";
import { digest } from "./room-file.ts";
import type { Room } from "./room.ts";

/** A close frame holds 123 bytes. */
const REASON_CHARACTERS = 120;

/** Passes one socket's requests to its room, within the limits. Resolves once it has left. */
export async function serveConnection(
  socket: WebSocket,
  room: Room,
  limits: HostingLimits,
): Promise<void> {
  const rateLimit = new RateLimit(MESSAGE_RATE);
  let member: Member | undefined;
  let isAlive = true;
  let unanswered = 0;

  function close(code: number, reason: string): void {
    socket.close(code, cut(reason.replace(/[^ -~]/g, "?"), REASON_CHARACTERS));
  }

  function send(message: Message): void {
    // Nothing is lost: a client that comes back is sent the whole game.
    if (socket.bufferedAmount > limits.bufferedBytes) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  function receive(text: string): void {
    const request = readRequest(text);
    if (!member) {
      if (typeof request === "string") return close(CLOSE.refused, request);
      if (request.type !== "hello") return close(CLOSE.refused, "the first message is hello");
      const knowsHouseRules = request.houseRules ?? false;
      member = { tokenHash: digest(request.token), knowsHouseRules, send, close };
      return void room.enter(member);
    }
    const isValid = typeof request !== "string" && request.type !== "hello";
    const message = typeof request === "string" ? request : "hello comes only once";
    unanswered++;
    void room
      .handle(member, isValid ? request : { reason: "bad-message", message })
      .then(() => unanswered--);
  }

  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (rateLimit.take() && unanswered < MESSAGE_RATE.burst) receive(String(data));
    else close(CLOSE.tryLater, `more than ${MESSAGE_RATE.perSecond} messages a second`);
  });
  socket.on("pong", () => (isAlive = true));
  // The socket closes itself after an error, such as a message that is too long.
  socket.on("error", () => undefined);

  const beat = setInterval(() => {
    if (!isAlive || !member) return socket.terminate();
    isAlive = false;
    socket.ping();
    send({ type: "beat" });
  }, BEAT_MS);
  await new Promise((closed) => socket.once("close", closed));
  clearInterval(beat);
  if (member) await room.leave(member);
}

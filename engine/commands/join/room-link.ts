import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { RateLimit } from "../../network/rate-limit.ts";
import { RoomClient, type Dial, type RoomPicture } from "../../network/room-client.ts";
import { CLOSE, MESSAGE_RATE, type Request } from "../../network/room-protocol.ts";
import { LIMITS } from "../../rules/limits.ts";
import { describeError } from "../../system/system-error.ts";
import { warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";

const PATIENCE_SECONDS = 30;
/** A message may hold three fleets, each as long as a request can be. */
const MESSAGE_BYTES = 4 * LIMITS.lineBytes;

/** A room's client for code that waits: each wait fails once the server is given up on. */
export class RoomLink {
  private readonly client: RoomClient;
  /** Half the server's burst, since a network may bunch messages up. */
  private readonly pace = new RateLimit({ ...MESSAGE_RATE, burst: MESSAGE_RATE.burst / 2 });
  private readonly waits = new Set<() => void>();
  private failure: Failure | null = null;
  private patience: NodeJS.Timeout | undefined;

  constructor(
    private readonly url: string,
    token: string,
  ) {
    this.client = new RoomClient(dialFromNode(url), token, (picture) => this.follow(picture));
  }

  get picture(): RoomPicture {
    return this.client.picture;
  }

  /** The first value that `find` gives, now or after a change. */
  until<Value>(find: (picture: RoomPicture) => Value | null | undefined): Promise<Value> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const found = find(this.picture) ?? null;
        if (found === null && !this.failure) return;
        this.waits.delete(look);
        if (found === null) reject(this.failure);
        else resolve(found);
      };
      this.waits.add(look);
      look();
    });
  }

  async ask(request: Request): ReturnType<RoomClient["ask"]> {
    while (!this.pace.take()) await sleep(1000 / MESSAGE_RATE.perSecond);
    let reply: { refusal: Awaited<ReturnType<RoomClient["ask"]>> } | undefined;
    void this.client.ask(request).then((refusal) => {
      reply = { refusal };
      this.lookAgain();
    });
    return (await this.until(() => reply)).refusal;
  }

  close(): void {
    clearTimeout(this.patience);
    this.client.close();
  }

  private follow({ link, cause }: RoomPicture): void {
    if (link === "refused") this.giveUp(cause);
    if (link === "lost" && !this.patience) {
      warn(`${this.url}: ${cause}; trying again for ${PATIENCE_SECONDS} s`);
      const giveUp = (): void => this.giveUp(`the server is lost: ${this.picture.cause}`);
      this.patience = setTimeout(giveUp, 1000 * PATIENCE_SECONDS);
    }
    if (link === "connected" && this.patience) {
      clearTimeout(this.patience);
      this.patience = undefined;
      warn("Connected.");
    }
    this.lookAgain();
  }

  private giveUp(cause: string): void {
    this.failure = new Failure("failed", `${this.url}: ${cause}.`);
    this.close();
    this.lookAgain();
  }

  private lookAgain(): void {
    for (const look of this.waits) look();
  }
}

function dialFromNode(url: string): Dial {
  return (listener) => {
    const socket = new WebSocket(url.replace(/^http/, "ws"), { maxPayload: MESSAGE_BYTES });
    socket.on("open", listener.opened);
    socket.on("message", (data) => listener.received(String(data)));
    socket.on("close", (code, reason) =>
      listener.closed(code, String(reason) || "the connection dropped"),
    );
    socket.on("error", (error) => {
      // A name with several addresses fails with an error for each.
      listener.closed(
        CLOSE.tryLater,
        describeError(error instanceof AggregateError ? error.errors[0] : error),
      );
    });
    socket.on("unexpected-response", (_, { statusCode = 0 }) => {
      // A proxy answers 5xx while the server behind it restarts.
      if (statusCode >= 500) listener.closed(CLOSE.tryLater, `HTTP ${statusCode}`);
      else
        listener.closed(CLOSE.refused, `HTTP ${statusCode}, so this is no room that can be joined`);
    });
    return { send: (text) => socket.send(text), close: () => socket.terminate() };
  };
}

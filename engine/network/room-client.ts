import { PLAYERS, type View, type ViewEvent } from "../../machines/events.ts";
import { Replay } from "../game/replay.ts";
import type { GameState } from "../game/state.ts";
import {
  BEAT_MS,
  CLOSE,
  PROTOCOL,
  readMessage,
  type Message,
  type Request,
  type Revealed,
  type RoomStatus,
} from "./room-protocol.ts";

type Reply = Extract<Message, { type: "reply" }>["refusal"];

/** What a socket tells its client. */
export interface SocketListener {
  opened(): void;
  received(text: string): void;
  closed(code: number, reason: string): void;
}

/** A browser and Node each open a WebSocket their own way. */
export type Dial = (listener: SocketListener) => { send(text: string): void; close(): void };

/** All that a client knows of its room. */
export interface RoomPicture {
  /** `refused` is final; after `lost` the client keeps trying. */
  readonly link: "connecting" | "connected" | "lost" | "refused";
  /** Why the link is lost or refused. */
  readonly cause: string;
  readonly status: RoomStatus | null;
  readonly events: View;
  /** The state after each event. */
  readonly states: readonly GameState[];
  readonly revealed: Revealed | null;
  /** When the time for this move ends, by `performance.now()`; null if no clock is known to run. */
  readonly deadline: number | null;
}

export const NO_PICTURE: RoomPicture = {
  link: "connecting",
  cause: "",
  status: null,
  events: [],
  states: [],
  revealed: null,
  deadline: null,
};

const FINAL_CODES: readonly number[] = [CLOSE.refused, CLOSE.tooLong];
export const RETRY_MS = { first: 100, longest: 2000 } as const;

/** A seat in a room, or a watcher. It reconnects by itself, and repeats what got no reply. */
export class RoomClient {
  picture = NO_PICTURE;
  private socket: ReturnType<Dial> | null = null;
  private readonly unanswered: { request: Request; resolve(reply: Reply): void }[] = [];
  /** What this connection has been told. It becomes the picture once the server has caught up. */
  private heard = nothingHeard();
  private retryMs: number = RETRY_MS.first;
  /** While connected, the wait for a sign of life; otherwise the wait to try again. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly dial: Dial,
    private readonly token: string,
    private readonly onChange: (picture: RoomPicture) => void,
  ) {
    this.connect();
  }

  /** Resolves once the server has answered, and so once any move is on its disk. */
  ask(request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      this.unanswered.push({ request, resolve });
      if (this.picture.link === "connected") this.send(request);
    });
  }

  close(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = null;
    socket?.close();
  }

  private connect(): void {
    this.heard = nothingHeard();
    const isCurrent = (): boolean => this.socket === socket;
    const socket: ReturnType<Dial> = this.dial({
      opened: () =>
        isCurrent() &&
        this.send({ type: "hello", protocol: PROTOCOL, token: this.token, houseRules: true }),
      received: (text) => isCurrent() && this.receive(text),
      closed: (code, reason) =>
        isCurrent() && this.drop(FINAL_CODES.includes(code) ? "refused" : "lost", reason),
    });
    this.socket = socket;
    this.expectSignOfLife();
  }

  private send(request: Request): void {
    this.socket?.send(JSON.stringify(request));
  }

  private receive(text: string): void {
    this.expectSignOfLife();
    const message = readMessage(text);
    const fault = typeof message === "string" ? message : this.take(message);
    if (fault) this.drop("refused", `the server sent something unsound: ${fault}`);
  }

  private take(message: Message): string | null {
    const { heard } = this;
    const isConnected = this.picture.link === "connected";
    if (message.type === "beat") {
      if (message.msLeft === undefined) return null;
      heard.deadline = performance.now() + message.msLeft;
    }
    if (message.type === "reply" && isConnected) {
      this.unanswered.shift()?.resolve(message.refusal);
      return null;
    }
    if (message.type === "room") heard.status = message;
    if (message.type === "events") {
      for (const event of message.events) {
        const fault = heard.replay.take(event);
        if (fault) return fault;
      }
      heard.revealed = message.revealed ?? null;
      heard.deadline = message.msLeft === undefined ? null : performance.now() + message.msLeft;
    }
    // The reply to `hello` comes after the whole game so far.
    if (message.type === "reply") {
      this.retryMs = RETRY_MS.first;
      for (const { request } of this.unanswered) this.send(request);
    } else if (!isConnected) return null;
    this.show({ ...pictureOf(heard), link: "connected", cause: "" });
    return null;
  }

  private drop(link: "lost" | "refused", cause: string): void {
    this.close();
    if (link === "lost") {
      // The jitter keeps a restarted server from meeting all its clients at once.
      this.timer = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random() / 2));
      this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest);
    }
    this.show({ ...this.picture, link, cause, deadline: null });
  }

  private expectSignOfLife(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop("lost", "no answer"), 2 * BEAT_MS);
  }

  private show(picture: RoomPicture): void {
    this.picture = picture;
    this.onChange(picture);
  }
}

interface Heard {
  status: RoomStatus | null;
  readonly replay: Replay<ViewEvent>;
  revealed: Revealed | null;
  deadline: number | null;
}

function nothingHeard(): Heard {
  return { status: null, replay: new Replay(), revealed: null, deadline: null };
}

/** Once the game is over, its last state shows both fleets. */
function pictureOf({ replay, ...heard }: Heard): Omit<RoomPicture, "link" | "cause"> {
  const { revealed } = heard;
  const states = [...replay.states];
  const last = states.at(-1);
  if (last && revealed) {
    const [own, other] = PLAYERS.map((player) => ({
      ...last.boards[player],
      ships: revealed.fleets[player] ?? null,
    }));
    if (own && other) states[last.step] = { ...last, boards: [own, other] };
  }
  return { ...heard, events: [...replay.events], states };
}

import {
  NO_PICTURE,
  RoomClient,
  type Dial,
  type Player,
  type Request,
} from "../../engine/browser.ts";
import { seatToken } from "./remembered.ts";

/** These only say that a request had arrived once already. */
const HARMLESS = ["stale-step", "already-placed"];

const dial: Dial = (listener) => {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + location.pathname);
  socket.onopen = listener.opened;
  socket.onmessage = ({ data }) => listener.received(String(data));
  socket.onclose = ({ code, reason }) => listener.closed(code, reason);
  return socket;
};

/** This page's stay in a room: the one store that its components draw. */
export class Visit {
  picture = $state.raw(NO_PICTURE);
  /** Why the last thing that the player tried did not happen. */
  notice = $state("");
  /** How many requests the server has yet to answer. */
  unanswered = $state(0);

  readonly status = $derived(this.picture.status);
  readonly game = $derived(this.picture.states.at(-1) ?? null);
  readonly me: Player | null = $derived(this.status?.seat ?? null);
  /** The rematch, with this seat. */
  readonly rematchLink: string | null;

  private readonly client: RoomClient;

  constructor(room: string) {
    const token = seatToken(room);
    this.client = new RoomClient(dial, token, (picture) => (this.picture = picture));
    this.rematchLink = $derived(this.status?.next ? `./${this.status.next}#seat=${token}` : null);
  }

  async ask(request: Request): Promise<void> {
    this.notice = "";
    this.unanswered++;
    const refusal = await this.client.ask(request);
    this.unanswered--;
    if (refusal && !HARMLESS.includes(refusal.reason)) this.notice = `Refused: ${refusal.message}.`;
  }
}

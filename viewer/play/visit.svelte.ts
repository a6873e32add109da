import {
  NO_PICTURE,
  RoomClient,
  type Dial,
  type GameState,
  type HeldSeat,
  type Player,
  type Request,
  type RoomPicture,
  type RoomStatus,
} from "../../engine/browser.ts";
import { forgetDraft } from "./draft.ts";
import { isKept, keepSeat, noteUnfinished } from "./seat-tokens.ts";

/** These only say that a request had arrived once already, or that the page shows why not. */
const HARMLESS = ["stale-step", "already-placed", "game-over", "declined"];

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
  /** Why the last thing that the player tried did not happen. It lasts until the game moves on. */
  notice = $state("");
  /** How many requests the server has yet to answer. */
  unanswered = $state(0);

  private readonly client: RoomClient;

  constructor(
    readonly seat: HeldSeat,
    /** Leaves this room for another. */
    readonly moveTo: (seat: HeldSeat) => void,
  ) {
    this.client = new RoomClient(dial, seat.token, (picture) => this.follow(picture));
  }

  // Not `$derived`: a rematch's visit is made inside an effect, and they would end with that effect.
  get status(): RoomStatus | null {
    return this.picture.status;
  }

  get game(): GameState | null {
    return this.picture.states.at(-1) ?? null;
  }

  get me(): Player | null {
    return this.status?.seat ?? null;
  }

  async ask(request: Request): Promise<void> {
    this.notice = "";
    this.unanswered++;
    const refusal = await this.client.ask(request);
    this.unanswered--;
    if (refusal && !HARMLESS.includes(refusal.reason)) this.notice = `Refused: ${refusal.message}.`;
  }

  async cancel(): Promise<void> {
    await this.ask({ type: "cancel" });
    if (this.me !== null) return;
    forgetDraft(this.seat.room, 0);
    location.replace("./");
  }

  close(): void {
    this.client.close();
  }

  private follow(picture: RoomPicture): void {
    if (picture.events.length !== this.picture.events.length) this.notice = "";
    this.picture = picture;
    const { seat, me, game, status } = this;
    if (me === null) return;
    if (game?.boards[me].ships || game?.outcome) forgetDraft(seat.room, me);
    if (!game?.outcome || !document.hidden) noteUnfinished(seat.room, !game?.outcome);
    // So a plain link to the rematch finds the seat, in any tab.
    if (status?.next && isKept(seat)) keepSeat({ ...seat, room: status.next });
  }
}

import {
  otherPlayer,
  type Awaiting,
  type Player,
  type Ship,
  type ViewEvent,
} from "../../../machines/events.ts";
import { MAX_REFUSALS } from "../../../machines/game.ts";
import { classicDialogue, commandOf } from "../../dialogues/classic.ts";
import { inputEnded, Narrator, personSeat } from "../../dialogues/dialogue.ts";
import type { Move, Seat } from "../../game/loop.ts";
import type { GameState } from "../../game/state.ts";
import { adviser, type Opponent } from "../../players/opponent.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Failure } from "../../text/failure.ts";
import { cut, printable } from "../../text/quoting.ts";
import type { Session } from "../session.ts";
import type { RoomLink } from "./room-link.ts";
import { showClock } from "./terminal-clock.ts";

interface RemoteTable {
  /** This side's own, for a program's shots and for hints. The game's is the server's secret. */
  readonly seed: string;
  /** Null for a watcher. */
  readonly seat: {
    readonly player: Player;
    /** Null for a person at stdin. */
    readonly opponent: Opponent | null;
    /** Null leaves the fleet to the opponent. */
    readonly fleet: readonly Ship[] | null;
  } | null;
}

/** Plays, or watches, a hosted game to its end in the `classic` dialogue. */
export async function playRemotely(
  session: Session,
  link: RoomLink,
  table: RemoteTable,
): Promise<void> {
  const { outbox, io } = session;
  const stateAt = async (step: number): Promise<GameState> => {
    if (!link.picture.states[step]) await outbox.release();
    return link.until(({ states }) => states[step]);
  };
  const start = await stateAt(0);
  const me = table.seat?.player ?? null;
  const dialogue = classicDialogue(io, start, { eyes: me, advise: adviser(table.seed) });
  const narrator = new Narrator(io, dialogue);
  const seat =
    me === null ? null : (table.seat?.opponent?.seat(me, table.seed) ?? personSeat(io, dialogue));
  const isAtKeyboard = io.isKeyboard && table.seat?.opponent === null;
  /** A view does not say what was typed, so a refusal takes it from here. */
  let typed: string | undefined;
  /** Kept if the turn passes without it, since stdin can only be waited on once. */
  let awaited: Move | Promise<Move> | undefined;

  async function place(seat: Seat): Promise<void> {
    const ships = table.seat?.fleet;
    const placement = ships
      ? ({ type: "place", ships } as const)
      : await seat.place?.(link.picture.events);
    const refusal = await link.ask(placement ?? { type: "place" });
    if (refusal?.reason !== "illegal-fleet") return;
    outbox.note(refusal.message);
    await link.ask({ type: "forfeit", reason: "bad-reply" });
  }

  async function move(seat: Seat, step: number, awaiting: Awaiting): Promise<void> {
    // The other player may resign meanwhile, or this one move from another window.
    const overtaken = link.until(({ states }) => states[step + 1]).then(() => null);
    const move = await Promise.race([
      (awaited ??= seat.move(link.picture.events, awaiting)),
      overtaken,
    ]);
    if (!move) return outbox.say("\n");
    awaited = undefined;
    if (move.type === "forfeit") return void (await link.ask(move));
    typed = move.input && cut(move.input, LIMITS.inputCharacters);
    // A word from stdin may be as long as a whole message.
    const square =
      typeof move.square === "string" ? cut(move.square, LIMITS.inputCharacters) : move.square;
    const refusal = await link.ask({ ...move, step, square, input: typed });
    if (!link.picture.states[step + 1]) {
      throw new Failure("failed", `the server did not take the move: ${refusal?.message}`);
    }
  }

  /** A script's next word is its next move, but a person may give up or leave out of turn. */
  async function waitAtKeyboard(
    player: Player,
    { step, players, awaiting }: GameState,
  ): Promise<void> {
    const { input } = io;
    if (awaited || input.unusedWords() > 0) return;
    const moved = link.until(({ states }) => states[step + 1]).then(() => false);
    // A turn may have several shots, and one notice does for them all.
    if (!awaiting || link.picture.states[step - 1]?.turn !== awaiting.player)
      outbox.say(`Waiting for ${printable(players[otherPlayer(player)].name)}…\n`);
    while (await Promise.race([moved, input.arrival().then(() => true)])) {
      const word = await input.next();
      if (!word || commandOf(word) === "quit")
        throw inputEnded(io, link.picture.events, awaiting?.round ?? 1);
      if (commandOf(word) === "resign") return void (await link.ask({ type: "forfeit" }));
      while (await input.nextOnLine());
      outbox.say("It is not your turn yet. You can resign or quit.\n");
    }
  }

  function tell(event: ViewEvent, state: GameState): void {
    const isMine = "player" in event && event.player === me;
    if (event.type !== "move.refused") narrator.tell(event, state);
    else if (isMine) narrator.tell({ ...event, input: typed }, state);
    if (isMine && event.type === "player.forfeited" && event.reason === "too-many-refusals") {
      throw new Failure(
        "bad-input",
        `more than ${MAX_REFUSALS} refused moves: the game is forfeit`,
      );
    }
  }

  const hideClock = showClock(link, me);
  try {
    const { opening } = dialogue;
    // Past its first line it tells what to type, which is for a person in a seat.
    outbox.say(table.seat?.opponent === null ? opening : opening.replace(/(?<=\n).*/s, ""));
    const latest = link.picture.states.at(-1) ?? start;
    if (seat && me !== null && latest.phase === "setup" && !latest.boards[me].ships)
      await place(seat);
    for (let step = 0; ; step++) {
      const state = await stateAt(step);
      const event = link.picture.events[step];
      if (event) tell(event, state);
      if (state.phase === "over") break;
      if (link.picture.states[step + 1] || state.outcome) continue;
      narrator.draw(state);
      if (!seat || me === null) continue;
      if (state.awaiting?.player === me) await move(seat, step, state.awaiting);
      else if (isAtKeyboard) await waitAtKeyboard(me, state);
    }
    session.resumeCommand = null;
    outbox.note(`Log, on the server: ${link.picture.revealed?.log}`);
  } finally {
    hideClock();
    await seat?.leave?.(link.picture.events);
  }
}

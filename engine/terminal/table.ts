import type { GameEvent, Pair } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import { Failure } from "../failure.ts";
import { shellPath } from "../formats/text.ts";
import type { LiveGame, Submission } from "../game/live-game.ts";
import { leaveSeats, placeFleets, takeTurns, type Seat } from "../game/loop.ts";
import { viewEvent } from "../game/view.ts";
import { LogWriter } from "../store/log-writer.ts";
import { classicDialogue } from "./dialogues/classic.ts";
import type { Dialogue } from "./dialogues/dialogue.ts";
import { eecs183Dialogue } from "./dialogues/eecs183.ts";
import { umbcDialogue } from "./dialogues/umbc.ts";
import type { Opponent } from "./opponent.ts";
import { personSeat } from "./person-seat.ts";
import { formatPlayer, type PlayerSpec } from "./player-spec.ts";
import type { Session } from "./session.ts";

/** A game at the terminal, new or resumed. Player 0 is always at stdin. */
export interface Table {
  readonly game: LiveGame;
  readonly spec: PlayerSpec;
  /** Null when player 1 is at stdin too. */
  readonly opponent: Opponent | null;
  /** A log that is not new holds the game so far, and the outbox has it open. */
  readonly log: { readonly path: string; readonly isNew: boolean } | null;
}

function dialogueFor(session: Session, { game, opponent }: Table): Dialogue {
  const { state, created } = game;
  if (state.rules.name === "eecs183") return eecs183Dialogue(session, state);
  if (state.rules.name === "umbc") return umbcDialogue(session, state);
  return classicDialogue(session, state, { eyes: opponent ? 0 : null, hintSeed: created.seed });
}

/** Plays the game to its end, logging each move before it is shown. */
export async function playAt(session: Session, table: Table): Promise<void> {
  const { game, opponent, spec } = table;
  const { outbox } = session;
  const dialogue = dialogueFor(session, table);
  const seats: Pair<Seat> = [
    personSeat(dialogue, 0),
    opponent?.seat(1, game.created.seed) ?? personSeat(dialogue, 1),
  ];
  const tell = (event: GameEvent): string =>
    // Whoever typed a refused move is at this screen, so it is no secret.
    dialogue.tell(
      event.type === "move.refused" ? event : viewEvent(event, 0, game.state.rules),
      game.state,
    );
  const beginTurn = (): void => {
    const { state } = game;
    if (state.turn !== null) outbox.say(dialogue.beforeTurn(state, state.turn));
  };

  async function witness({ events, refusal }: Submission): Promise<void> {
    outbox.record(events);
    for (const event of events) outbox.say(tell(event));
    if (game.state.outcome) session.resumeCommand = null;
    if (refusal?.reason === "too-many-refusals") {
      const loser = game.state.outcome?.winner === 0 ? 1 : 0;
      const place = loser === 1 && opponent ? formatPlayer(spec) : `stdin:${session.input.line}`;
      const cause = `more than ${MAX_REFUSALS} refused moves; the game is forfeit`;
      throw new Failure("bad-input", `${place}: ${cause}`);
    }
    if (!refusal) beginTurn();
    await outbox.pause();
  }

  try {
    await placeFleets(game, seats);
    await openLog(session, table);
    outbox.record(game.conclude());
    outbox.say(dialogue.opening(game.state));
    // The dialogue hears what has gone before, but only an ending is worth saying again.
    for (const event of game.events) {
      const text = tell(event);
      if (event.type === "player.forfeited" || event.type === "game.ended") outbox.say(text);
    }
    beginTurn();
    await takeTurns(game, seats, witness);
  } finally {
    await leaveSeats(game, seats);
  }
}

async function openLog(session: Session, { game, spec, log }: Table): Promise<void> {
  if (log === null) return;
  const { path, isNew } = log;
  if (isNew) await session.outbox.logTo(() => LogWriter.create(path, game.events));
  session.outbox.note(`Log: ${path}`);
  // A log names only the kind of opponent that the game began with.
  const isLogged = spec.kind === game.state.players[1].kind;
  const again = !isLogged || spec.kind === "script" || spec.kind === "bot";
  const flag = again ? ` --opponent ${shellPath(formatPlayer(spec))}` : "";
  if (!game.state.outcome) session.resumeCommand = `battleship resume ${shellPath(path)}${flag}`;
  await session.showLog?.(path);
}

import {
  PLAYERS,
  type Awaiting,
  type Pair,
  type Player,
  type View,
} from "../../machines/events.ts";
import type { FireCommand, ForfeitCommand, PlaceCommand } from "./decide.ts";
import type { Game, Submission } from "./live-game.ts";

/** A seat's answers name no player, so it can only ever act for its own. */
type Forfeit = Omit<ForfeitCommand, "player">;
export type FleetAnswer = Omit<PlaceCommand, "player"> | Forfeit;
export type Move = Omit<FireCommand, "player"> | Forfeit;

/** Whoever plays one side: a person at stdin, an opponent, a bot. It is shown only its view. */
export interface Seat {
  /** A seat without this takes a random fleet. */
  place?(view: View): FleetAnswer | Promise<FleetAnswer>;
  move(view: View, awaiting: Awaiting): Move | Promise<Move>;
  /** Called once, when the game is over or abandoned. */
  leave?(view: View): void | Promise<void>;
}

/** Hears of every submission, and holds the game up until it resolves. */
export type Witness = (submission: Submission) => void | Promise<void>;

/**
 * Asks each seat for the fleet that it has not placed yet. An illegal one forfeits. If both seats
 * forfeit, the first to move loses, so that a match does not always go to the same broken bot.
 */
export async function placeFleets(game: Game, seats: Pair<Seat>): Promise<void> {
  const isDue = (player: Player): boolean =>
    game.state.phase === "setup" && !game.state.boards[player].ships;
  const ask = async (player: Player): Promise<FleetAnswer> =>
    (await seats[player].place?.(game.viewFor(player))) ?? { type: "place" };
  function submit(player: Player, placement: FleetAnswer): void {
    const { refusal } = game.submit({ ...placement, player });
    if (refusal) game.submit({ type: "forfeit", player, reason: "bad-reply" });
  }

  for (const player of PLAYERS) {
    if (!isDue(player)) continue;
    const placement = await ask(player);
    const { first } = game.state;
    if (placement.type === "forfeit" && first !== player && isDue(first))
      submit(first, await ask(first));
    if (isDue(player)) submit(player, placement);
  }
}

/** Asks the seat to move, until the machine awaits no more shots. */
export async function takeTurns(game: Game, seats: Pair<Seat>, witness?: Witness): Promise<void> {
  for (let awaiting: Awaiting | null; (awaiting = game.state.awaiting);) {
    const { player } = awaiting;
    const move = await seats[player].move(game.viewFor(player), awaiting);
    const submission = game.submit({ ...move, player });
    await witness?.(submission);
  }
}

export async function leaveSeats(game: Game, seats: Pair<Seat>): Promise<void> {
  for (const player of PLAYERS) await seats[player].leave?.(game.viewFor(player));
}

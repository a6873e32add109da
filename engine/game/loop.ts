import { PLAYERS, type Awaiting, type Pair, type View } from "../../machines/events.ts";
import type { FireCommand, ForfeitCommand, PlaceCommand } from "./decide.ts";
import type { Game, Submission } from "./live-game.ts";

/** A seat's answers name no player, so it can only ever act for its own. */
type Forfeit = Omit<ForfeitCommand, "player">;
export type Placement = Omit<PlaceCommand, "player"> | Forfeit;
export type Move = Omit<FireCommand, "player"> | Forfeit;

/** Whoever plays one side: a person at stdin, an opponent, a bot. It is shown only its view. */
export interface Seat {
  /** A seat without this takes a random fleet. */
  place?(view: View): Placement | Promise<Placement>;
  move(view: View, awaiting: Awaiting): Move | Promise<Move>;
  /** Called once, when the game is over or abandoned. */
  leave?(view: View): void | Promise<void>;
}

/** Hears of every submission, and holds the game up until it resolves. */
export type Witness = (submission: Submission) => void | Promise<void>;

/** Asks each seat for the fleet that it has not placed yet. An illegal one forfeits. */
export async function placeFleets(game: Game, seats: Pair<Seat>): Promise<void> {
  for (const player of PLAYERS) {
    if (game.state.phase !== "setup" || game.state.boards[player].ships) continue;
    const placement = (await seats[player].place?.(game.viewFor(player))) ?? { type: "place" };
    const { refusal } = game.submit({ ...placement, player });
    if (refusal) game.submit({ type: "forfeit", player, reason: "bad-reply" });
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

import { existsSync, renameSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import {
  PLAYERS,
  type GameEvent,
  type Pair,
  type Player,
  type PlayerInfo,
} from "../../machines/events.ts";
import { formatCause, type ForfeitCause } from "../bots/forfeit.ts";
import { openOpponent, type OpenOpponent } from "../bots/open-opponent.ts";
import { startGame } from "../game/create-game.ts";
import { leaveSeats, placeFleets, takeTurns, type Seat } from "../game/loop.ts";
import { viewOf } from "../game/view.ts";
import { learns } from "../players/opponent.ts";
import { LIMITS } from "../rules/limits.ts";
import { LogWriter } from "../store/log-writer.ts";
import { readLogFile } from "../store/read-file.ts";
import { Failure } from "../text/failure.ts";
import { cut } from "../text/quoting.ts";
import type { Entrant } from "./entrants.ts";
import { dealtFleet } from "./fleet-supply.ts";
import { resultOf, type GameResult } from "./game-result.ts";
import { fixtureAt, followsOn, type Fixture, type Plan } from "./plan.ts";
import { TARGET, targetSeat } from "./target.ts";

/** For each entrant whose command is not found, the words that say so; null for the others. */
export type RollCall = readonly (string | null)[];

/** Plays a plan's games, one at a time, and keeps each entrant's bot running between them. */
export class GameRunner {
  private readonly opponents: OpenOpponent[] = [];
  private forfeit: ForfeitCause | null = null;
  private closed = false;

  private constructor(
    private readonly plan: Plan,
    private readonly note: (line: string) => void,
  ) {}

  static async open(plan: Plan, note: (line: string) => void): Promise<GameRunner> {
    const runner = new GameRunner(plan, note);
    for (const entrant of plan.entrants) runner.opponents.push(await runner.enter(entrant));
    return runner;
  }

  /** Starts the bots one by one, since many starting at once could be late with their greetings. */
  async callRoll(): Promise<RollCall> {
    const answers: (string | null)[] = [];
    for (const opponent of this.opponents) answers.push((await opponent.findMissing?.()) ?? null);
    return answers;
  }

  /** A game that has its log already is read from there. */
  async play(index: number): Promise<GameResult> {
    const fixture = fixtureAt(this.plan, index);
    if (!followsOn(this.plan, index)) await this.forget();
    const played = readPlayed(fixture, this.note);
    if (played) await this.remind(fixture, played);
    const events = played ?? (await this.playOut(fixture));
    if (fixture.log && !played) await (await LogWriter.create(fixture.log, events)).close();
    return resultOf(this.plan, fixture, events);
  }

  /** Ends every bot. A game in play is abandoned at its next move. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.opponents.map((opponent) => opponent.close?.()));
  }

  private enter({ spec, label }: Entrant): Promise<OpenOpponent> {
    const { rules, timeout, traffic } = this.plan;
    const onForfeit = (forfeit: ForfeitCause): void => void (this.forfeit = forfeit);
    return openOpponent(rules, spec, { timeout, traffic, label, note: this.note, onForfeit });
  }

  private async forget(): Promise<void> {
    for (const [index, entrant] of this.plan.entrants.entries()) {
      if (learns(entrant.spec.kind)) this.opponents[index] = await this.enter(entrant);
    }
  }

  /** A level learns from the view that it leaves a game with. A bot ignores one it did not play. */
  private async remind(fixture: Fixture, events: readonly GameEvent[]): Promise<void> {
    for (const player of PLAYERS)
      await this.seatOf(fixture, player)?.leave?.(viewOf(events, player));
  }

  private async playOut(fixture: Fixture): Promise<GameEvent[]> {
    const { entrants, first, seed } = fixture;
    const players = [this.infoOf(entrants[0]), this.infoOf(entrants[1])] as const;
    const game = startGame({ rules: this.plan.rules, players, first, seed });
    const seatOf = (player: Player): Seat => this.seatOf(fixture, player) ?? targetSeat(game);
    const seats: Pair<Seat> = [seatOf(0), seatOf(1)];
    this.forfeit = null;
    try {
      await placeFleets(game, [
        this.dealing(fixture, 0, seats[0]),
        this.dealing(fixture, 1, seats[1]),
      ]);
      await takeTurns(game, seats, async () => {
        // Opponents that never wait would keep the request to stop from being heard.
        await setImmediate();
        if (this.closed) throw new Failure("interrupted", "Interrupted.");
      });
    } finally {
      await leaveSeats(game, seats);
    }
    return game.events.map((event) => this.explained(event));
  }

  private seatOf({ entrants, seed }: Fixture, player: Player): Seat | undefined {
    return this.opponents[entrants[player] ?? -1]?.seat(player, seed);
  }

  /** The seat as it places. With `--fleets`, each fleet that will be shot at is dealt instead. */
  private dealing(fixture: Fixture, player: Player, seat: Seat): Seat {
    const { fleets } = this.plan;
    if (!fleets || (player === 0 && fixture.entrants[1] === null)) return seat;
    const ships = dealtFleet(fleets, this.plan.rules, fixture, player);
    return { ...seat, place: () => ({ type: "place", ships }) };
  }

  /** The game itself declares a forfeit for refusals, and knows nothing of the bot's stderr. */
  private explained(event: GameEvent): GameEvent {
    if (event.type !== "player.forfeited" || !this.forfeit) return event;
    return { ...event, cause: formatCause(this.forfeit) };
  }

  private infoOf(index: number | null): PlayerInfo {
    const entrant = this.plan.entrants[index ?? -1];
    if (!entrant) return TARGET;
    return { name: cut(entrant.name, LIMITS.nameCharacters), kind: entrant.spec.kind };
  }
}

/**
 * A game that an interrupted run has played already, or null. A log that is not the whole game, as
 * after a kill, is moved aside so that the game can be played again.
 */
function readPlayed(
  { log, seed }: Fixture,
  note: (line: string) => void,
): readonly GameEvent[] | null {
  if (!log || !existsSync(log)) return null;
  const { events, fault } = readLogFile(log);
  const [created] = events;
  const isThisGame = created?.type === "game.created" && created.seed === seed;
  if (!fault && isThisGame && events.at(-1)?.type === "game.ended") return events;
  renameSync(log, `${log}.torn`);
  note(`${log}: it is cut short or damaged, so it is kept as .torn and its game is played again`);
  return null;
}

import { setImmediate } from "node:timers/promises";
import type { Outcome, Pair, Player, PlayerInfo } from "../../machines/events.ts";
import { luckTerms } from "../analysis/luck.ts";
import type { Forfeit } from "../bots/forfeit.ts";
import { openOpponent } from "../bots/open-opponent.ts";
import { startGame } from "../game/create-game.ts";
import type { Game } from "../game/live-game.ts";
import { leaveSeats, placeFleets, takeTurns, type Seat } from "../game/loop.ts";
import type { Opponent } from "../players/opponent.ts";
import { LIMITS } from "../rules/limits.ts";
import { covers } from "../rules/ship.ts";
import { squareAt } from "../rules/square.ts";
import { LogWriter } from "../store/log-writer.ts";
import { Failure } from "../text/failure.ts";
import { cut } from "../text/quoting.ts";
import { fixtureAt, type Fixture, type Plan } from "./plan.ts";

export interface GameResult extends Outcome {
  readonly index: number;
  /** How many player 0 fired. */
  readonly shots: number;
  /** The loser's, if the game ended in one. */
  readonly forfeit: (Forfeit & { readonly entrant: number }) | null;
  /** A lone player's `luckTerms`, if they were asked for and the fleet was sunk. */
  readonly luck: readonly number[] | null;
}

const TARGET: PlayerInfo = { name: "Target", kind: "script" };

/** Plays a plan's games, one at a time, and keeps each entrant's bot running between them. */
export class GameRunner {
  private readonly opponents: Opponent[] = [];
  private forfeit: Forfeit | null = null;
  private closed = false;

  private constructor(private readonly plan: Plan) {}

  static async open(plan: Plan, note: (line: string) => void): Promise<GameRunner> {
    const runner = new GameRunner(plan);
    const { rules, entrants, timeout, traffic } = plan;
    const onForfeit = (forfeit: Forfeit): void => void (runner.forfeit = forfeit);
    for (const [index, { spec }] of entrants.entries()) {
      const label = entrants.length > 1 ? `bot ${index + 1}` : "bot";
      const options = { timeout, traffic, label, note, onForfeit };
      runner.opponents.push(await openOpponent(rules, spec, options));
    }
    return runner;
  }

  async play(index: number): Promise<GameResult> {
    const fixture = fixtureAt(this.plan, index);
    this.forfeit = null;
    const game = await this.playOut(fixture);
    const { outcome } = game.state;
    if (!outcome) throw new Error("a game stopped before it was decided");
    if (fixture.log) await (await LogWriter.create(fixture.log, game.events)).close();

    const measured = fixture.entrants[1] === null && outcome.reason === "fleet-sunk";
    return {
      ...outcome,
      index,
      shots: game.events.filter((event) => event.type === "shot.fired" && event.player === 0)
        .length,
      forfeit: this.forfeitIn(game, fixture),
      luck: measured && index < this.plan.adjusted ? luckTerms(game.viewFor(0)) : null,
    };
  }

  /** Ends every bot. A game in play is abandoned at its next move. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.opponents.map((opponent) => opponent.close?.()));
  }

  private async playOut({ entrants, first, seed }: Fixture): Promise<Game> {
    const players = [this.infoOf(entrants[0]), this.infoOf(entrants[1])] as const;
    const game = startGame({ rules: this.plan.rules, players, first, seed });
    const seatOf = (player: Player): Seat =>
      this.opponents[entrants[player] ?? -1]?.seat(player, seed) ?? targetSeat(game);
    const seats: Pair<Seat> = [seatOf(0), seatOf(1)];
    try {
      await placeFleets(game, seats);
      await takeTurns(game, seats, async () => {
        // Opponents that never wait would keep the request to stop from being heard.
        await setImmediate();
        if (this.closed) throw new Failure("interrupted", "Interrupted.");
      });
    } finally {
      await leaveSeats(game, seats);
    }
    return game;
  }

  private forfeitIn({ events }: Game, { entrants }: Fixture): GameResult["forfeit"] {
    const event = events.findLast((event) => event.type === "player.forfeited");
    const entrant = event ? entrants[event.player] : null;
    if (!event || entrant === null) return null;
    const { reason } = event;
    // A bot's faults are explained as they happen, which leaves these two.
    const message = reason === "resigned" ? "it gave up" : "too many of its shots were refused";
    return { entrant, ...(this.forfeit ?? { reason, message, stderr: [] }) };
  }

  private infoOf(index: number | null): PlayerInfo {
    const entrant = this.plan.entrants[index ?? -1];
    if (!entrant) return TARGET;
    return { name: cut(entrant.name, LIMITS.nameCharacters), kind: entrant.spec.kind };
  }
}

/** The seat that only ever misses. It is the runner's own, so it may look for open water. */
function targetSeat(game: Game): Seat {
  return {
    move() {
      const { size, ships } = game.state.boards[0];
      const isShip = (index: number): boolean =>
        ships?.some((ship) => covers(ship, squareAt(size, index))) ?? false;
      let index = 0;
      while (index < size * size - 1 && isShip(index)) index++;
      return { type: "fire", square: squareAt(size, index) };
    },
  };
}

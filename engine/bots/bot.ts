import type { Player, RuleSet, View } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import type { FleetAnswer, Move, Seat } from "../game/loop.ts";
import type { Opponent } from "../players/opponent.ts";
import { BOT_TIMEOUT_MS, formatPlayer } from "../players/player-spec.ts";
import { findFleetFault } from "../rules/fleet.ts";
import { Failure } from "../text/failure.ts";
import { BotFault, BotProcess, type Tap } from "./bot-process.ts";
import { botSeed, eventLines, GREETING, placing, TURN, type Question } from "./bot-protocol.ts";
import { forfeitLines, formatCause, type ForfeitCause } from "./forfeit.ts";

/** Added to the time for the greeting, in which a runtime has to start. */
const START_MS = 2000;
/** How long a bot has to exit by itself once its input has ended. */
const EXIT_MS = 500;

export interface BotOptions {
  /** The milliseconds allowed for each answer. */
  readonly timeout?: number;
  /** Whether to note every line to and from the bot. */
  readonly traffic?: boolean;
  /** What the traffic calls the bot, where there may be several. */
  readonly label?: string;
  /** Takes lines for stderr. */
  readonly note: (line: string) => void;
  /** Hears of each forfeit, which is otherwise noted. */
  readonly onForfeit?: (forfeit: ForfeitCause) => void;
}

/** One game as a bot is told it. */
interface Telling {
  /** The lines for the events that this process has not yet been told of. */
  news(process: BotProcess, view: View): string[];
  hasTold(process: BotProcess): boolean;
}

function telling(player: Player, seed: number): Telling {
  const told = new WeakMap<BotProcess, number>();
  return {
    news(process, view) {
      const events = view.slice(told.get(process) ?? 0);
      told.set(process, view.length);
      return events.flatMap((event) => eventLines(event, player, seed));
    },
    hasTold: (process) => told.has(process),
  };
}

/** A command that plays game after game, one at a time. After a fault it is started afresh. */
export class Bot implements Opponent {
  private process: BotProcess | null = null;
  /** A start that `findMissing` made. The next question gets its process, or its fault. */
  private earlyStart: Promise<BotProcess> | null = null;
  private closed = false;
  private readonly timeout: number;
  private readonly tap: Tap | undefined;
  private readonly onForfeit: (forfeit: ForfeitCause) => void;

  constructor(
    private readonly rules: RuleSet,
    private readonly command: string,
    { timeout = BOT_TIMEOUT_MS, traffic, label = "bot", note, onForfeit }: BotOptions,
  ) {
    const name = formatPlayer({ kind: "bot", command });
    this.timeout = timeout;
    this.tap = traffic ? (direction, line) => note(`${label} ${direction} ${line}`) : undefined;
    this.onForfeit =
      onForfeit ?? ((forfeit) => forfeitLines(name, forfeit).forEach((l) => note(l)));
  }

  /** It may first be asked at any step: the bot is then told the whole game so far. */
  seat(player: Player, seed: string): Seat {
    const game = telling(player, botSeed(seed, player));
    return {
      place: (view) => this.place(game, view).catch((error: unknown) => this.forfeit(error)),
      move: (view) => this.ask(game, view, TURN).catch((error: unknown) => this.forfeit(error)),
      leave: async (view) => {
        const { process } = this;
        if (this.closed || !process || !game.hasTold(process)) return;
        process.tell(game.news(process, view));
        const fault = refusalsFault(view, player);
        if (fault) await this.forfeit(fault);
      },
    };
  }

  /** Starts the bot ahead of its first game. If its command is not found, the words that say so. */
  async findMissing(): Promise<string | null> {
    this.earlyStart = this.start();
    return this.earlyStart.then(
      () => null,
      async () => {
        await this.process?.stop();
        return this.process?.notFound ?? null;
      },
    );
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.process?.stop(EXIT_MS);
  }

  private async place(game: Telling, view: View): Promise<FleetAnswer> {
    const placement = await this.ask(game, view, placing(this.rules));
    const ships = placement.type === "place" && placement.ships;
    const fault = ships && findFleetFault(this.rules, ships);
    if (!fault) return placement;
    const which = fault.ship === null ? "" : ` at ship ${fault.ship + 1}`;
    throw new BotFault("bad-reply", `its fleet is illegal${which}: ${fault.message}`);
  }

  private async ask<Answer>(
    game: Telling,
    view: View,
    question: Question<Answer>,
  ): Promise<Answer> {
    const { earlyStart } = this;
    this.earlyStart = null;
    const isBetweenGames = !earlyStart && this.process !== null && !game.hasTold(this.process);
    const process = await (earlyStart ?? this.process ?? this.start());
    if (isBetweenGames) process.forgetStderr();
    try {
      return await process.ask(game.news(process, view), question, this.timeout);
    } catch (error) {
      // A bot may play one game and exit. Whether we had seen it go yet must make no difference.
      if (!isBetweenGames || !process.exitedCleanly) throw error;
      this.process = null;
      return this.ask(game, view, question);
    }
  }

  private async start(): Promise<BotProcess> {
    this.checkOpen();
    const process = (this.process = new BotProcess(this.command, this.tap));
    await process.ask([], GREETING, this.timeout + START_MS);
    return process;
  }

  private async forfeit(error: unknown): Promise<Move & FleetAnswer> {
    if (!(error instanceof BotFault)) throw error;
    const { reason, message } = error;
    await this.process?.stop();
    this.checkOpen();
    const forfeit = { reason, message, stderr: this.process?.lastStderr ?? [] };
    this.onForfeit(forfeit);
    this.process = null;
    return { type: "forfeit", reason, cause: formatCause(forfeit) };
  }

  /** A bot that we have stopped has not lost: its game is left as it stands, to be resumed. */
  private checkOpen(): void {
    if (this.closed) throw new Failure("interrupted", "Interrupted.");
  }
}

/** The one forfeit that the game declares, and not the seat. */
function refusalsFault(view: View, player: Player): BotFault | null {
  const [refused, forfeited] = view.slice(-3);
  if (refused?.type !== "move.refused" || forfeited?.type !== "player.forfeited") return null;
  if (forfeited.player !== player || forfeited.reason !== "too-many-refusals") return null;
  const message = `more than ${MAX_REFUSALS} of its shots were refused (${refused.reason})`;
  return new BotFault(forfeited.reason, message);
}

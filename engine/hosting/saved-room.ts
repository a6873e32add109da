import { basename, join } from "node:path";
import { otherPlayer, PLAYERS, type Player } from "../../machines/events.ts";
import { startGame } from "../game/create-game.ts";
import type { RequestOf, RoomRefusal } from "../network/room-protocol.ts";
import { ruleSets } from "../rules/presets.ts";
import { randomHex } from "../rules/random.ts";
import { newLogPath } from "../store/paths.ts";
import { Failure } from "../text/failure.ts";
import { HostedGame, LogLost } from "./hosted-game.ts";
import { readRoom, roomPath, writeRoom, type RoomRecord } from "./room-file.ts";

/** The part of a room that outlives the server: its seats and its one game. */
export class SavedRoom {
  record: RoomRecord | null = null;
  /** Null until both seats are taken, and after `unload`. */
  game: HostedGame | null = null;
  /** How many events the game had when it last left memory. */
  private eventsSeen = 0;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly warn: (message: string) => void,
  ) {}

  /** Brings back from disk whatever is not in memory, and checks the log of a game that is. */
  async load(): Promise<void> {
    if (this.game) return this.game.check();
    this.record = readRoom(this.folder, this.name) ?? this.record;
    if (this.record?.log) this.game = await this.openGame(join(this.folder, this.record.log));
    // A rematch begins when its room is first entered.
    else if (this.record?.seats.length === PLAYERS.length) await this.save(this.record);
  }

  /** Drops the game from memory and unlocks its log. */
  async unload(): Promise<void> {
    const { game } = this;
    this.game = null;
    this.eventsSeen = game?.live.events.length ?? this.eventsSeen;
    await game?.close();
  }

  seatOf(tokenHash: string): Player | null {
    return PLAYERS.find((player) => this.record?.seats[player]?.tokenHash === tokenHash) ?? null;
  }

  /** The first to sit opens the room, and chooses its rules and any computer opponent. */
  async sit(
    tokenHash: string,
    { name, rules, opponent }: RequestOf<"sit">,
  ): Promise<RoomRefusal | null> {
    if (this.seatOf(tokenHash) !== null) return null;
    const opened = { format: 1, room: this.name, rules, first: 0, log: null, next: null } as const;
    const record: RoomRecord = this.record ?? { ...opened, seats: [] };
    if (record.seats.length === PLAYERS.length) {
      return { reason: "room-full", message: "both seats are taken" };
    }
    if (record.rules !== rules) {
      return { reason: "other-rules", message: `the room plays ${record.rules}, not ${rules}` };
    }
    name ??= `Player ${record.seats.length + 1}`;
    const seats = [...record.seats, { name, kind: "human" as const, tokenHash }];
    if (opponent && !this.record) seats.push({ name: "Computer", kind: opponent, tokenHash: null });
    await this.save({ ...record, seats });
    return null;
  }

  /** A room holds one game, so a rematch is a new room with the same seats, and the other first. */
  async openRematch(): Promise<void> {
    const { record, folder } = this;
    if (!record || record.next) return;
    const next = randomHex();
    await writeRoom(folder, { ...record, room: next, first: otherPlayer(record.first), log: null });
    await this.save({ ...record, next });
  }

  private async openGame(log: string): Promise<HostedGame> {
    try {
      return await HostedGame.open(log, this.eventsSeen, this.warn);
    } catch (error) {
      if (!(error instanceof LogLost)) throw error;
      const remedy = `put the log back, or remove ${roomPath(this.folder, this.name)} to free the room`;
      throw new Failure("failed", `${error.message}, so room ${this.name} is refused; ${remedy}`);
    }
  }

  /** Begins the game if it can. The log goes first, so a room never names one that was not made. */
  private async save(record: RoomRecord): Promise<void> {
    const [own, other] = record.seats.map(({ name, kind }) => ({ name, kind }));
    if (!record.log && own && other) {
      const { rules, first } = record;
      const live = startGame({ rules: ruleSets[rules], first, players: [own, other] });
      const path = newLogPath(this.folder, live.created);
      this.game = await HostedGame.create(path, live);
      record = { ...record, log: basename(path) };
    }
    await writeRoom(this.folder, record);
    this.record = record;
  }
}

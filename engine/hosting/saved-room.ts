import { basename, join } from "node:path";
import { otherPlayer, PLAYERS, type Player } from "../../machines/events.ts";
import { startGame } from "../game/create-game.ts";
import type { RequestOf, RoomRefusal } from "../network/room-protocol.ts";
import { ruleSets } from "../rules/presets.ts";
import { randomHex } from "../rules/random.ts";
import { newLogPath } from "../store/paths.ts";
import { HostedGame } from "./hosted-game.ts";
import { readRoom, writeRoom, type RoomRecord } from "./room-file.ts";

/** The part of a room that outlives the server: its seats and its one game. */
export class SavedRoom {
  record: RoomRecord | null = null;
  /** Null until both seats are taken, and after `unload`. */
  game: HostedGame | null = null;

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly warn: (message: string) => void,
  ) {}

  /** Brings back from disk whatever is not in memory. */
  async load(): Promise<void> {
    this.record ??= readRoom(this.folder, this.name);
    if (this.game || !this.record) return;
    const { log } = this.record;
    if (log) this.game = await HostedGame.open(join(this.folder, log), this.warn);
    if (!this.game) await this.save(this.record);
  }

  /** Drops the game from memory and unlocks its log. */
  async unload(): Promise<void> {
    const { game } = this;
    this.game = null;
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

  /** Begins the game if it can. The record goes first, so that no log is left without its room. */
  private async save(record: RoomRecord): Promise<void> {
    const [own, other] = record.seats.map(({ name, kind }) => ({ name, kind }));
    const options = { rules: ruleSets[record.rules], first: record.first };
    const live = !this.game && own && other && startGame({ ...options, players: [own, other] });
    const log = live ? basename(newLogPath(this.folder, live.created)) : record.log;
    await writeRoom(this.folder, { ...record, log });
    this.record = { ...record, log };
    if (live && log) this.game = await HostedGame.create(join(this.folder, log), live);
  }
}

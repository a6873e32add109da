import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import {
  otherPlayer,
  PLAYERS,
  type Player,
  type PlayerKind,
  type Ship,
} from "../../machines/events.ts";
import { startGame } from "../game/create-game.ts";
import type { RequestOf, RoomRefusal } from "../network/room-protocol.ts";
import {
  describeOtherRules,
  fromRoomRules,
  isHouseRules,
  isSameRuleSet,
  toRoomRules,
} from "../network/room-rules.ts";
import { learns } from "../players/opponent.ts";
import { randomHex } from "../rules/random.ts";
import { newLogPath } from "../store/paths.ts";
import { Failure } from "../text/failure.ts";
import { printable } from "../text/quoting.ts";
import { HostedGame, LogLost } from "./hosted-game.ts";
import { readRoom, roomPath, seatIn, writeRoom, type RoomRecord } from "./room-file.ts";
import { distinctName } from "./seat-names.ts";
import type { HostServices } from "./services.ts";

/** How many games of a chain of rematches the computer remembers. */
const GAMES_REMEMBERED = 50;

/** The part of a room that outlives the server: its seats and its one game. */
export class SavedRoom {
  record: RoomRecord | null = null;
  /** Null until both seats are taken, and after `unload`. */
  game: HostedGame | null = null;
  /** How many events the game had when it last left memory. */
  private eventsSeen = 0;

  constructor(
    private readonly name: string,
    private readonly services: HostServices,
  ) {}

  /** Brings back from disk whatever is not in memory, and checks the log of a game that is. */
  async load(): Promise<void> {
    if (this.game) return this.game.check();
    const { folder, roomFolder } = this.services;
    this.record = readRoom(roomFolder, this.name) ?? this.record;
    if (this.record?.log) this.game = await this.openGame(join(folder, this.record.log));
    // A rematch begins when its room is first entered.
    else if (this.record?.seats.length === PLAYERS.length) await this.save(this.record);
    await this.placeComputer();
  }

  get earlierLogs(): string[] {
    return (this.record?.earlier ?? []).map((log) => join(this.services.folder, log));
  }

  /** Drops the game from memory and unlocks its log. */
  async unload(): Promise<void> {
    const { game } = this;
    this.game = null;
    this.eventsSeen = game?.savedEvents ?? this.eventsSeen;
    await game?.close();
  }

  /** After a failure: the log may have been changed, and this object will not outlast its players. */
  async keepEventsSeen(): Promise<void> {
    const { roomFolder } = this.services;
    const record = readRoom(roomFolder, this.name);
    if (!record?.log || this.eventsSeen <= (record.told ?? 0)) return;
    await writeRoom(roomFolder, { ...record, told: this.eventsSeen });
  }

  seatOf(tokenHash: string): Player | null {
    return seatIn(this.record, tokenHash);
  }

  /** The first to sit opens the room, and chooses its rules, its clock and any computer opponent. */
  async sit(tokenHash: string, request: RequestOf<"sit">): Promise<RoomRefusal | null> {
    if (this.seatOf(tokenHash) !== null) return null;
    const asked = fromRoomRules(request.rules);
    const fault = this.record ? null : await this.services.findRuleFault(asked);
    if (fault) return { reason: "bad-message", message: printable(`rules: ${fault}`) };
    const record: RoomRecord = this.record ?? {
      format: 1,
      room: this.name,
      rules: toRoomRules(asked),
      clock: request.clock ?? undefined,
      first: 0,
      seats: [],
      log: null,
      next: null,
    };
    if (record.seats.length === PLAYERS.length) {
      return { reason: "room-full", message: "both seats are taken" };
    }
    const played = fromRoomRules(record.rules);
    if (!isSameRuleSet(played, asked)) {
      return { reason: "other-rules", message: describeOtherRules(played, asked) };
    }
    const seats = [...record.seats];
    const add = (name: string, kind: PlayerKind, tokenHash: string | null): unknown =>
      seats.push({ name: distinctName(name, seats[0]?.name), kind, tokenHash });
    add(request.name ?? `Player ${seats.length + 1}`, "human", tokenHash);
    if (request.opponent && !this.record) add("Computer", request.opponent, null);
    await this.save({ ...record, seats });
    await this.placeComputer();
    return null;
  }

  /** For a room whose game has not begun, and so has no log. */
  async remove(): Promise<void> {
    await rm(roomPath(this.services.roomFolder, this.name), { force: true });
    this.record = null;
  }

  /** Players have met once both are in the room, or once each has fired and so seen the other. */
  async noteMeeting(areBothHere: boolean): Promise<void> {
    const { record, game } = this;
    if (!record?.clock || record.met || !game) return;
    const { phase, boards } = game.live.state;
    const wasTimed = record.met === undefined && phase !== "setup";
    const met = areBothHere || wasTimed || boards.every(({ marks }) => marks.some(Boolean));
    if (met !== record.met) await this.save({ ...record, met });
  }

  /** An offer stands until the other player declines it. A computer always agrees. */
  async offerRematch(player: Player): Promise<RoomRefusal | null> {
    const { record } = this;
    if (!record || !this.game?.live.state.outcome) {
      return { reason: "not-over", message: "the game is not over" };
    }
    const [own, other] = [record.seats[player], record.seats[otherPlayer(player)]];
    if (!own || !other || record.next) return null;
    if (other.rematch === "declined") {
      return { reason: "declined", message: "the other player takes no rematch" };
    }
    const isAgreed = other.rematch === "wanted" || other.tokenHash === null;
    const seats = record.seats.with(player, { ...own, rematch: "wanted" });
    await this.save({ ...record, seats, next: isAgreed ? await this.openRematch(record) : null });
    return null;
  }

  /** It may come at any time, and does away with the other player's offer. */
  async declineRematch(player: Player): Promise<void> {
    const { record } = this;
    if (!record || record.next || record.seats[player]?.rematch === "declined") return;
    const seats = record.seats.map((seat, at) => ({
      ...seat,
      rematch: at === player || seat.rematch === "declined" ? ("declined" as const) : undefined,
    }));
    await this.save({ ...record, seats });
  }

  /** A room holds one game, so a rematch is a new room with the same seats, and the other first. */
  private async openRematch(record: RoomRecord): Promise<string> {
    const room = randomHex();
    const { seats, earlier = [], log } = record;
    const isLearning = log !== null && seats.some(({ kind }) => learns(kind));
    await writeRoom(this.services.roomFolder, {
      ...record,
      room,
      first: otherPlayer(record.first),
      seats: seats.map((seat) => ({ ...seat, rematch: undefined })),
      log: null,
      told: undefined,
      met: undefined,
      earlier: isLearning ? [...earlier, log].slice(-GAMES_REMEMBERED) : undefined,
    });
    return room;
  }

  /**
   * For a player who gives no fleet. Undefined leaves it to the game, which draws a preset's random
   * one at once. A person gets what `easy` would, which is that same fleet.
   */
  async fleetFor(game: HostedGame, player: Player): Promise<readonly Ship[] | undefined> {
    const level = game.levelOf(player) ?? "easy";
    const { rules, seed } = game.live.created;
    if (!learns(level) && !isHouseRules(toRoomRules(rules))) return undefined;
    const { ships } = game.live.state.boards[player];
    return ships ?? this.services.chooseFleet(level, rules, seed, player, this.earlierLogs);
  }

  private async placeComputer(): Promise<void> {
    const { game } = this;
    for (const player of PLAYERS) {
      const level = game?.levelOf(player);
      if (!level || game?.live.state.phase !== "setup" || game.live.state.boards[player].ships)
        continue;
      await game.submit({ type: "place", player, ships: await this.fleetFor(game, player) });
    }
  }

  private async openGame(log: string): Promise<HostedGame> {
    try {
      const least = Math.max(this.eventsSeen, this.record?.told ?? 0);
      return await HostedGame.open(log, least, this.services.warn);
    } catch (error) {
      if (!(error instanceof LogLost)) throw error;
      const remedy = `put the log back, or remove ${roomPath(this.services.roomFolder, this.name)} to free the room`;
      throw new Failure("failed", `${error.message}, so room ${this.name} is refused; ${remedy}`);
    }
  }

  /** Begins the game if it can. The log goes first, so a room never names one that was not made. */
  private async save(record: RoomRecord): Promise<void> {
    const [own, other] = record.seats.map(({ name, kind }) => ({ name, kind }));
    if (!record.log && own && other) {
      const { rules, first } = record;
      const live = startGame({ rules: fromRoomRules(rules), first, players: [own, other] });
      const path = newLogPath(this.services.folder, live.created);
      this.game = await HostedGame.create(path, live);
      record = { ...record, log: basename(path) };
    }
    await writeRoom(this.services.roomFolder, record);
    this.record = record;
  }
}

/** `POST /seats`: which of the caller's seats still have a game to play, and whom each waits for. */

import { statSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import * as v from "valibot";
import { otherPlayer, type Awaiting, type Outcome, type Player } from "../../machines/events.ts";
import { ruleSetTitle } from "../formats/describe.ts";
import { parseJson } from "../formats/log.ts";
import { describeIssue } from "../game/event-schema.ts";
import { heldSeatsSchema, type HeldSeat, type OpenGame } from "../network/open-games.ts";
import { fromRoomRules } from "../network/room-rules.ts";
import { playersOnTheClock } from "../network/time-limit.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped } from "../store/read-file.ts";
import { send } from "../web/responses.ts";
import { readLogInSlices } from "./in-slices.ts";
import { digest, readRoom, seatIn, type RoomRecord } from "./room-file.ts";
import type { HostServices } from "./services.ts";

interface Standing {
  /** The log's size when it was read. */
  readonly size: number;
  readonly awaiting: Awaiting | null;
  readonly outcome: Outcome | null;
  /** None once the game is over. */
  readonly toMove: readonly Player[];
}

export class SeatsRoute {
  private readonly standings = new LRUCache<string, Standing>({ max: 20_000 });

  constructor(private readonly folders: Pick<HostServices, "folder" | "roomFolder">) {}

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    let body = "";
    for await (const chunk of request.setEncoding("utf8")) {
      if (body.length <= LIMITS.lineBytes) body += chunk;
    }
    if (body.length > LIMITS.lineBytes) return send(response, 413, "The list is too long.\n");
    const seats = v.safeParse(heldSeatsSchema, parseJson(body), { abortEarly: true });
    if (!seats.success) return send(response, 400, `${describeIssue(seats.issues[0])}\n`);
    const seen = new Set<string>();
    const games: OpenGame[] = [];
    for (const seat of seats.output) {
      // A room that cannot be read is left out, and is reported when someone enters it.
      const game = await this.find(seat, seen).catch(() => null);
      if (game) games.push(game);
    }
    send(response, 200, JSON.stringify(games), { "content-type": "application/json" });
  }

  /** The seat's own game, or the last of its rematches. */
  private async find(
    { room, token, tellEnd }: HeldSeat,
    seen: Set<string>,
  ): Promise<OpenGame | null> {
    if (seen.has(`${room} ${token}`)) return null;
    seen.add(`${room} ${token}`);
    await setImmediate();
    const record = readRoom(this.folders.roomFolder, room);
    const seat = seatIn(record, digest(token));
    if (!record || seat === null) return null;
    if (record.next) return this.find({ room: record.next, token }, seen);
    const other = record.seats[otherPlayer(seat)];
    const wait = await this.waitOf(record, seat, tellEnd);
    const opponent = other ? { name: other.name, kind: other.kind } : null;
    const rules = ruleSetTitle(fromRoomRules(record.rules));
    return wait && { room, token, opponent, rules, clock: record.clock, ...wait };
  }

  private async waitOf(
    record: RoomRecord,
    seat: Player,
    tellEnd = false,
  ): Promise<Pick<OpenGame, "waitsFor" | "round"> | null> {
    const other = record.seats[otherPlayer(seat)];
    if (!record.log) return { waitsFor: other ? "your-fleet" : "friend" };
    const { awaiting, outcome, toMove } = await this.standingOf(
      join(this.folders.folder, record.log),
    );
    const isMine = toMove.includes(seat);
    if (awaiting) return { waitsFor: isMine ? "you" : "them", round: awaiting.round };
    if (toMove.length > 0) return { waitsFor: isMine ? "your-fleet" : "their-fleet" };
    if (other?.rematch === "wanted") return { waitsFor: "your-rematch" };
    if (!tellEnd || !outcome) return null;
    if (outcome.winner === null) return { waitsFor: "drawn" };
    return { waitsFor: outcome.winner === seat ? "won" : "lost" };
  }

  private async standingOf(log: string): Promise<Standing> {
    const { size } = statSync(log);
    const known = this.standings.get(log);
    if (known?.size === size) return known;
    const state = (await readLogInSlices(readCapped(log, LIMITS.logBytes))).states.at(-1);
    const toMove = state ? playersOnTheClock(state) : [];
    const standing = {
      size,
      awaiting: state?.awaiting ?? null,
      outcome: state?.outcome ?? null,
      toMove,
    };
    this.standings.set(log, standing);
    return standing;
  }
}

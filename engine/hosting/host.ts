import { LRUCache } from "lru-cache";
import type { WebSocket } from "ws";
import { RateLimit } from "../network/rate-limit.ts";
import { CLOSE } from "../network/room-protocol.ts";
import { serveConnection } from "./connection.ts";
import { Room, type RoomServices } from "./room.ts";

/** Several times as many as can be connected at once. */
const ADDRESSES_KEPT = 50_000;

interface Address {
  connections: number;
  readonly rateLimit: RateLimit;
}

/** The rooms that have someone in them, and the limits on how many may come. */
export class Host {
  private readonly rooms = new Map<string, { room: Room; connections: number }>();
  private readonly addresses = new LRUCache<string, Address>({ max: ADDRESSES_KEPT });
  private readonly connections = new Map<WebSocket, Promise<void>>();

  constructor(private readonly services: RoomServices) {}

  /** `from` is null for the server's own machine, to which the limits by address do not apply. */
  admit(socket: WebSocket, name: string, from: string | null): void {
    const address = from === null ? null : this.addressOf(from);
    const limit = this.limitReached(name, address);
    if (limit) return socket.on("error", () => undefined).close(CLOSE.tryLater, limit);

    const entry = this.rooms.get(name) ?? { room: new Room(name, this.services), connections: 0 };
    this.rooms.set(name, entry);
    entry.connections++;
    if (address) address.connections++;
    const served = serveConnection(socket, entry.room, this.services.limits).then(() => {
      this.connections.delete(socket);
      if (address) address.connections--;
      if (--entry.connections === 0) this.rooms.delete(name);
    });
    this.connections.set(socket, served);
  }

  /** Resolves once every move that was under way is saved and every log is free. */
  async close(): Promise<void> {
    for (const socket of this.connections.keys()) socket.terminate();
    await Promise.all(this.connections.values());
  }

  private limitReached(name: string, address: Address | null): string | null {
    const { limits } = this.services;
    if (address && address.connections >= limits.connectionsFromAnAddress) {
      return `more than ${limits.connectionsFromAnAddress} connections from one address`;
    }
    if (address && !address.rateLimit.take()) return "too many new connections from one address";
    if (this.connections.size >= limits.connections) {
      return `the server is full: ${limits.connections} connections`;
    }
    if (this.rooms.size >= limits.rooms && !this.rooms.has(name)) {
      return `the server is full: ${limits.rooms} rooms`;
    }
    return null;
  }

  private addressOf(from: string): Address {
    const { connectionRateOfAnAddress: rate } = this.services.limits;
    const address = this.addresses.get(from) ?? { connections: 0, rateLimit: new RateLimit(rate) };
    this.addresses.set(from, address);
    return address;
  }
}

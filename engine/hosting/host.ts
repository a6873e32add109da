import type { WebSocket } from "ws";
import { CLOSE } from "../network/room-protocol.ts";
import { ConnectionLimits } from "./connection-limits.ts";
import { serveConnection } from "./connection.ts";
import { Room, type RoomServices } from "./room.ts";

/** The rooms that have someone in them, and the limits on how many may come. */
export class Host {
  readonly connections: ConnectionLimits;
  private readonly rooms = new Map<string, { room: Room; connections: number }>();
  private readonly sockets = new Map<WebSocket, Promise<void>>();

  constructor(private readonly services: RoomServices) {
    this.connections = new ConnectionLimits(services.limits);
  }

  /** `from` is the caller's address, or null for the server's own machine. */
  admit(socket: WebSocket, name: string, from: string | null): void {
    const { limits } = this.services;
    const isFull = this.rooms.size >= limits.rooms && !this.rooms.has(name);
    const counted = isFull
      ? `the server is full: ${limits.rooms} rooms`
      : this.connections.open(from);
    if (typeof counted === "string") {
      return socket.on("error", () => undefined).close(CLOSE.tryLater, counted);
    }

    const entry = this.rooms.get(name) ?? { room: new Room(name, this.services), connections: 0 };
    this.rooms.set(name, entry);
    entry.connections++;
    const served = serveConnection(socket, entry.room, limits).then(() => {
      this.sockets.delete(socket);
      counted();
      if (--entry.connections === 0) this.rooms.delete(name);
    });
    this.sockets.set(socket, served);
  }

  /** Resolves once every move that was under way is saved and every log is free. */
  async close(): Promise<void> {
    for (const socket of this.sockets.keys()) socket.terminate();
    await Promise.all(this.sockets.values());
  }
}

import type { WebSocket } from "ws";
import { CLOSE } from "../network/room-protocol.ts";
import { ConnectionLimits } from "./connection-limits.ts";
import { serveConnection } from "./connection.ts";
import { Deadlines } from "./deadlines.ts";
import { Room, type RoomServices } from "./room.ts";
import type { HostServices } from "./services.ts";

/** The rooms that are in use, and the limits on how many may come. */
export class Host {
  readonly connections: ConnectionLimits;
  private readonly rooms = new Map<string, { room: Room; holds: number }>();
  private readonly sockets = new Map<WebSocket, Promise<void>>();
  private readonly services: RoomServices;
  private isClosed = false;

  constructor(services: HostServices) {
    this.connections = new ConnectionLimits(services.limits);
    this.services = {
      ...services,
      deadlines: new Deadlines(
        services.clock,
        (name) => void this.keepTime(name),
        (name) => this.rooms.get(name)?.room.tellTime(),
      ),
      hold: (name) => this.hold(name).release,
    };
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

    const { room, release } = this.hold(name);
    const served = serveConnection(socket, room, limits).then(() => {
      this.sockets.delete(socket);
      counted();
      release();
    });
    this.sockets.set(socket, served);
  }

  isInUse(name: string): boolean {
    return this.rooms.has(name);
  }

  /** Starts a room's clock, or ends its game if the time is up. */
  async keepTime(name: string): Promise<void> {
    if (this.isClosed) return;
    const { room, release } = this.hold(name);
    await room.keepTime();
    release();
  }

  /** Resolves once every move that was under way is saved and every log is free. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const socket of this.sockets.keys()) socket.terminate();
    await Promise.all(this.sockets.values());
    await Promise.all([...this.rooms.values()].map(({ room }) => room.close()));
  }

  /** There is one `Room` for a name for as long as anything holds it. */
  private hold(name: string): { room: Room; release: () => void } {
    const entry = this.rooms.get(name) ?? { room: new Room(name, this.services), holds: 0 };
    this.rooms.set(name, entry);
    entry.holds++;
    const release = (): void => void (--entry.holds === 0 && this.rooms.delete(name));
    return { room: entry.room, release };
  }
}

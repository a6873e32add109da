import { LRUCache } from "lru-cache";
import { RateLimit } from "../network/rate-limit.ts";
import type { HostingLimits } from "./hosting-limits.ts";

/** Several times as many as can be connected at once. */
const ADDRESSES_KEPT = 50_000;

interface Address {
  connections: number;
  readonly rateLimit: RateLimit;
}

/** Counts the connections that stay open: WebSockets and event streams alike. */
export class ConnectionLimits {
  private readonly addresses = new LRUCache<string, Address>({ max: ADDRESSES_KEPT });
  private connections = 0;

  constructor(private readonly limits: HostingLimits) {}

  /**
   * Counts one more, and gives the function to call when it closes; or says which limit forbids it.
   * `from` is null for the server's own machine, to which the limits by address do not apply.
   */
  open(from: string | null): (() => void) | string {
    const { connections, connectionsFromAnAddress } = this.limits;
    const address = from === null ? null : this.addressOf(from);
    if (address && address.connections >= connectionsFromAnAddress) {
      return `more than ${connectionsFromAnAddress} connections from one address`;
    }
    if (address && !address.rateLimit.take()) return "too many new connections from one address";
    if (this.connections >= connections) return `the server is full: ${connections} connections`;
    const count = (change: number): void => {
      this.connections += change;
      if (address) address.connections += change;
    };
    count(1);
    return () => count(-1);
  }

  private addressOf(from: string): Address {
    const { connectionRateOfAnAddress: rate } = this.limits;
    const address = this.addresses.get(from) ?? { connections: 0, rateLimit: new RateLimit(rate) };
    this.addresses.set(from, address);
    return address;
  }
}

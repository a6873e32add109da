import type { HostingLimits } from "./hosting-limits.ts";
import type { ShotPool } from "./shot-pool.ts";
import type { UptimeClock } from "./uptime-clock.ts";

/** What all the rooms of a server share. */
export interface HostServices extends Omit<ShotPool, "close"> {
  /** Where the logs are. */
  readonly folder: string;
  /** Where the rooms' files are. Only one server may use it. */
  readonly roomFolder: string;
  readonly limits: HostingLimits;
  readonly clock: UptimeClock;
  /** Tells the server's owner. Players are not told causes, which may give a ship away. */
  readonly warn: (message: string) => void;
}

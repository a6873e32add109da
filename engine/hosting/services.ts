import type { HostingLimits } from "./hosting-limits.ts";
import type { ChooseFleet, ChooseShot, FindRuleFault } from "./shot-pool.ts";
import type { Clock } from "./uptime-clock.ts";

/** What all the rooms of a server share. */
export interface HostServices {
  /** Where the logs are. */
  readonly folder: string;
  /** Where the rooms' files are. Only one server may use it. */
  readonly roomFolder: string;
  readonly limits: HostingLimits;
  readonly clock: Clock;
  readonly chooseShot: ChooseShot;
  readonly chooseFleet: ChooseFleet;
  readonly findRuleFault: FindRuleFault;
  /** Tells the server's owner. Players are not told causes, which may give a ship away. */
  readonly warn: (message: string) => void;
}

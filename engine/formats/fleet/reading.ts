/** What the list reader and the picture reader are given, and what they give. */

import type { Ship } from "../../../machines/events.ts";
import type { Fault } from "../fault.ts";

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export type Warning = Omit<Fault, "code">;

/** A legal fleet, and whatever in its file was passed over or could be read another way. */
export interface ReadFleet {
  readonly ships: readonly Ship[];
  readonly warnings: readonly Warning[];
}

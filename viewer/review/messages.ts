import type { HeatMap, Player, ReviewedShot, View } from "../../engine/browser.ts";

export type WorkerRequest =
  /** `events` are those that the worker has not yet been sent. */
  | { readonly type: "grade"; readonly events: View }
  | { readonly type: "heat"; readonly events: View; readonly player: Player };

export type WorkerReply =
  | { readonly type: "grade"; readonly shots: readonly ReviewedShot[] }
  | { readonly type: "heat"; readonly map: HeatMap };

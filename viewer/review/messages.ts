import type { HeatMap } from "../../engine/ai/heat-map.ts";
import type { ReviewedShot } from "../../engine/ai/review.ts";
import type { Player, View } from "../../machines/events.ts";

export type WorkerRequest =
  /** `events` are those that the worker has not yet been sent. */
  | { readonly type: "grade"; readonly events: View }
  | { readonly type: "heat"; readonly events: View; readonly player: Player };

export type WorkerReply =
  | { readonly type: "grade"; readonly shots: readonly ReviewedShot[] }
  | { readonly type: "heat"; readonly map: HeatMap };

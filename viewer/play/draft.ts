/** A fleet that has been arranged and not yet sent. A reload or a second tab finds it again. */

import * as v from "valibot";
import {
  findFleetFault,
  parseJson,
  shipsSchema,
  type Player,
  type RuleSet,
} from "../../engine/browser.ts";
import { forget, recall, remember } from "./remembered.ts";

const draftSchema = v.object({ ships: shipsSchema, isReady: v.boolean() });
export type DraftFleet = v.InferOutput<typeof draftSchema>;

const keyOf = (room: string, seat: Player): string => `fleet.${seat}.${room}`;

export function recallDraft(room: string, seat: Player, rules: RuleSet): DraftFleet | null {
  const { success, output } = v.safeParse(draftSchema, parseJson(recall(keyOf(room, seat)) ?? ""));
  return success && !findFleetFault(rules, output.ships) ? output : null;
}

export function rememberDraft(room: string, seat: Player, draft: DraftFleet): void {
  remember(keyOf(room, seat), JSON.stringify(draft));
}

export function forgetDraft(room: string, seat: Player): void {
  forget(keyOf(room, seat));
}

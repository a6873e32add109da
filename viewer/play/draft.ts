/** A fleet that has been arranged and not yet sent. A reload or a second tab finds it again. */

import * as v from "valibot";
import {
  findFleetFault,
  parseJson,
  shipsSchema,
  type Player,
  type RuleSet,
} from "../../engine/browser.ts";
import { browserStorage } from "../shell/storage.ts";

const draftSchema = v.object({ ships: shipsSchema, isReady: v.boolean() });
export type DraftFleet = v.InferOutput<typeof draftSchema>;

const keyOf = (room: string, seat: Player): string => `battleship.fleet.${seat}.${room}`;

export function recallDraft(room: string, seat: Player, rules: RuleSet): DraftFleet | null {
  const kept = parseJson(browserStorage.get(keyOf(room, seat)) ?? "");
  const { success, output } = v.safeParse(draftSchema, kept);
  return success && !findFleetFault(rules, output.ships) ? output : null;
}

export function rememberDraft(room: string, seat: Player, draft: DraftFleet): void {
  browserStorage.set(keyOf(room, seat), JSON.stringify(draft));
}

export function forgetDraft(room: string, seat: Player): void {
  browserStorage.remove(keyOf(room, seat));
}

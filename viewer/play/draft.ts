/** The fleet that this tab has arranged and not yet sent, which a reload must not lose. */

import * as v from "valibot";
import { findFleetFault, parseJson, shipsSchema, type RuleSet } from "../../engine/browser.ts";
import { recall, remember } from "./remembered.ts";

const draftSchema = v.object({ ships: shipsSchema, isReady: v.boolean() });
type Draft = v.InferOutput<typeof draftSchema>;

const key = (): string => `fleet.${location.pathname}`;

export function recallDraft(rules: RuleSet): Draft | null {
  const { success, output } = v.safeParse(draftSchema, parseJson(recall(key(), "tab") ?? ""));
  return success && !findFleetFault(rules, output.ships) ? output : null;
}

export function rememberDraft(draft: Draft): void {
  remember(key(), JSON.stringify(draft), "tab");
}

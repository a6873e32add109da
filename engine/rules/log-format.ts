import type { RuleSet } from "../../machines/events.ts";

/** The newest format of a log. */
export const LATEST_FORMAT = 2;

/**
 * The oldest format that can hold a game under these rules. A reader of format 1 would drop
 * `contact` and `turn` and misjudge the game, so only a game that uses neither is written in it.
 */
export function formatOf({
  contact = "any",
  turn = "one-shot",
}: Pick<RuleSet, "contact" | "turn">): 1 | 2 {
  return contact === "any" && turn === "one-shot" ? 1 : 2;
}

import type { ViewEvent } from "../../machines/events.ts";
import { explainMoveFault, hasWrongLength } from "../game/checks.ts";
import type { GameState } from "../game/state.ts";
import { presetOf } from "../rules/presets.ts";
import { parseSquare, squareWord } from "../rules/square.ts";
import { plural } from "../text/figures.ts";
import { countCharacters, quote } from "../text/quoting.ts";

/** A refused move and why, as a sentence without its full stop. */
export function explainRefusal(
  state: Pick<GameState, "rules">,
  { player, input, reason, line }: ViewEvent & { type: "move.refused" },
): string {
  const fault = explainMoveFault(state, reason);
  if (input === undefined) return `the move ${fault}`;
  const { rules } = state;
  const square = parseSquare(rules, input);
  // Only a dialogue counts characters, and its moves have a line.
  const wasCounted = reason === "not-a-square" && (square !== null || line !== undefined);
  if (!wasCounted || !hasWrongLength(rules, player, input)) return `${quote(input)} ${fault}`;
  const meant = square && squareWord(rules, square);
  const example =
    meant && !hasWrongLength(rules, player, meant) ? meant : squareWord(rules, { row: 2, col: 4 });
  const wanted = presetOf(rules).moveCharacters;
  const has = plural(countCharacters(input), "character");
  return `${quote(input)} has ${has}; a move must be ${wanted === 2 ? "two" : wanted} characters, as in ${example}`;
}

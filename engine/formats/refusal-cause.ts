import type { Player, RuleSet, ViewEvent } from "../../machines/events.ts";
import { explainMoveFault, hasWrongLength } from "../game/checks.ts";
import type { GameState } from "../game/state.ts";
import { presetOf } from "../rules/presets.ts";
import { parseEitherOrder, parseSquare, squareWord } from "../rules/square.ts";
import { plural } from "../text/figures.ts";
import { countCharacters, quote } from "../text/quoting.ts";

/** Why the course's dialogue refused a word, if it is written in a way that people often use. */
export function explainHabit(rules: RuleSet, player: Player, word: string): string | null {
  const [example, next] = [2, 3].map((row) =>
    squareWord(rules, { row, col: Math.min(row + 3, rules.size - 1) }),
  );
  if (word.includes("#"))
    return "eecs183 has no # comments, so the words after it are read as moves";
  const mayBeBracketed = !hasWrongLength(rules, player, `(${example})`);
  const closed = `(${word.replace(/^\(|\)$/g, "")})`;
  if (mayBeBracketed && word !== closed && /[()]/.test(word) && parseSquare(rules, closed))
    return `a bracket is missing; write a move as ${example} or (${example})`;
  const isTurned = parseEitherOrder(rules, word) && !parseSquare(rules, word);
  if (isTurned) {
    const order =
      rules.labels === "1A" ? "number first, then the letter" : "letter first, then the number";
    return `eecs183 takes the ${order}, as in ${example}`;
  }
  // Inside brackets that are allowed, so is a comma.
  if (mayBeBracketed && word.startsWith("(") && !/[,;]$/.test(word)) return null;
  if (/[,;]/.test(word))
    return `eecs183 takes no commas or semicolons; write moves as ${example} ${next}`;
  if (/^\d$|[()]/.test(word))
    return `eecs183 takes a move without spaces or brackets, as in ${example}`;
  return null;
}

/** A refused move and why, as a sentence without its full stop. */
export function explainRefusal(
  state: Pick<GameState, "rules">,
  { player, input, reason, line }: ViewEvent & { type: "move.refused" },
): string {
  const fault = explainMoveFault(state, reason);
  if (input === undefined) return `the move ${fault}`;
  const { rules } = state;
  const { dialogue, moveCharacters: wanted } = presetOf(rules);
  const square = parseSquare(rules, input);
  // Only a dialogue minds how a move is written, and its moves have a line.
  const wasTyped = reason === "not-a-square" && (square !== null || line !== undefined);
  const habit = wasTyped && !square && dialogue === "eecs183" && explainHabit(rules, player, input);
  if (habit) return `${quote(input)} is not a move; ${habit}`;
  if (!wasTyped || !hasWrongLength(rules, player, input)) return `${quote(input)} ${fault}`;
  const meant = square && squareWord(rules, square);
  const example =
    meant && !hasWrongLength(rules, player, meant) ? meant : squareWord(rules, { row: 2, col: 4 });
  const has = plural(countCharacters(input), "character");
  return `${quote(input)} has ${has}; a move must be ${wanted === 2 ? "two" : wanted} characters, as in ${example}`;
}

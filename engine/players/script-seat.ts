import type { Player, RuleSet } from "../../machines/events.ts";
import { gatherMove } from "../formats/move-words.ts";
import { Scanner } from "../formats/scanner.ts";
import { explainMoveFault } from "../game/checks.ts";
import type { Move, Seat } from "../game/loop.ts";
import { isOnBoard, parseSquare } from "../rules/square.ts";
import { Failure } from "../text/failure.ts";
import { quote } from "../text/quoting.ts";

const COMMENT = /#.*/g;
/** As in `2B, 3C` and `(2,B);(3,C)`. A square reads the same without its own comma. */
const SEPARATOR = /[,;]|(?<=\))(?=\()/g;

/** A file of shots. All of it is checked before the game, which a slip would otherwise derail. */
export async function readScript(rules: RuleSet, file: string, content: string): Promise<Move[]> {
  const shots = content.replace(COMMENT, "").replace(SEPARATOR, " ");
  const scanner = new Scanner(file, [new TextEncoder().encode(shots)]);
  const moves: Move[] = [];
  for (let word; (word = await scanner.next());) {
    const { text, line } = await gatherMove(scanner, word);
    const square = parseSquare(rules, text);
    if (!square || !isOnBoard(rules.size, square)) {
      const cause = explainMoveFault({ rules }, square ? "off-board" : "not-a-square");
      throw new Failure("bad-input", `${file}:${line}: ${quote(text)} ${cause}`);
    }
    moves.push({ type: "fire", square, input: text });
  }
  return moves;
}

/** It finds its place in the script from the view, so a resumed game picks up where it stopped. */
export function scriptSeat(file: string, moves: readonly Move[], player: Player): Seat {
  return {
    move(view) {
      const made = view.filter(
        (event) =>
          (event.type === "shot.fired" || event.type === "move.refused") && event.player === player,
      );
      const move = moves[made.length];
      if (move) return move;
      throw new Failure("input-ended", `${file}: the script ran out after ${made.length} shots.`);
    },
  };
}

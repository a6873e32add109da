import type { Player, RuleSet } from "../../machines/events.ts";
import { readShot } from "../formats/move-words.ts";
import { Scanner } from "../formats/scanner.ts";
import { explainMoveFault } from "../game/checks.ts";
import type { Move, Seat } from "../game/loop.ts";
import { isOnBoard } from "../rules/square.ts";
import { Failure } from "../text/failure.ts";
import { quote } from "../text/quoting.ts";

/** A file of shots. All of it is checked before the game, which a slip would otherwise derail. */
export async function readScript(
  rules: RuleSet,
  file: string,
  bytes: Uint8Array,
  warn: (message: string) => void,
): Promise<Move[]> {
  const scanner = new Scanner(file, [bytes], undefined, warn);
  scanner.allowPunctuation();
  const moves: Move[] = [];
  for (let word; (word = await scanner.next());) {
    const { square, input, line } = await readShot(rules, scanner, word);
    if (!square || !isOnBoard(rules.size, square)) {
      const cause = explainMoveFault({ rules }, square ? "off-board" : "not-a-square");
      throw scanner.badInput(`${quote(input)} ${cause}`, line);
    }
    moves.push({ type: "fire", square, input });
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

import type { ShotFired } from "../../../machines/events.ts";
import { describeForfeit } from "../../formats/describe.ts";
import { countCharacters, printable } from "../../formats/text.ts";
import type { GameState } from "../../game/state.ts";
import { withoutShips } from "../../rules/board.ts";
import { shipName } from "../../rules/ship.ts";
import { formatSquare } from "../../rules/square.ts";
import { gatherMove } from "../move-words.ts";
import type { Session } from "../session.ts";
import { shotAt, type Dialogue } from "./dialogue.ts";
import { drawGrid, FAREWELL } from "./eecs183-text.ts";

const HUMAN = 0;

const hasMoveLength = (text: string): boolean => countCharacters(text) === 2;

/** The EECS 183 game itself. What comes before it is in eecs183-menu.ts. */
export function eecs183Dialogue(
  { outbox, input }: Session,
  { rules, players }: GameState,
): Dialogue {
  const names = players.map(({ name }) => printable(name));

  const grids = ({ boards }: GameState): string =>
    drawGrid(rules, "Your grid", boards[0]) +
    drawGrid(rules, "CPU's grid", withoutShips(boards[1]));

  function tellShot({ player, square, result, length }: ShotFired, state: GameState): string {
    const place = formatSquare(rules, square);
    let text = `${names[player]} ${place} ${result === "miss" ? "miss" : "hit"}\n`;
    if (length) text += `Congratulations ${names[player]}! You sunk a ${shipName(length)}\n`;
    if (player !== HUMAN) text += `You received an attack at ${place}\n\n`;
    return player !== HUMAN || state.outcome ? text + grids(state) : text;
  }

  return {
    opening: () => "",
    beforeTurn: () => "",

    async ask(player) {
      outbox.say(
        player === HUMAN ? `${names[HUMAN]} enter your move: ` : "Enter CPU emulation move: ",
      );
      let word = await input.next();
      if (player !== HUMAN && word?.text.startsWith("(")) word = await gatherMove(input, word);
      if (!word) return null;
      outbox.say("\n");
      const misshapen = player === HUMAN && !hasMoveLength(word.text);
      return misshapen ? { ...shotAt(word), square: null } : shotAt(word);
    },

    tell(event, state) {
      switch (event.type) {
        case "shot.fired":
          return tellShot(event, state);
        case "move.refused": {
          const misshapen = event.player === HUMAN && !hasMoveLength(event.input ?? "");
          return `${names[event.player]} you entered an invalid ${misshapen ? "input" : "position"}\n`;
        }
        case "player.forfeited":
          return `${describeForfeit(names[event.player] ?? "", event.reason)}\n`;
        case "game.ended": {
          const winner = event.winner === null ? "no one" : names[event.winner];
          return `Game over, winner is ${winner} in ${event.rounds} rounds\n${FAREWELL}`;
        }
        default:
          return "";
      }
    },
  };
}

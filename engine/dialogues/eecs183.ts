import type { Player, ShotFired } from "../../machines/events.ts";
import { describeForfeit } from "../formats/describe.ts";
import { gatherMove } from "../formats/move-words.ts";
import { explainHabit } from "../formats/refusal-cause.ts";
import type { Word } from "../formats/scanner.ts";
import { hasWrongLength } from "../game/checks.ts";
import type { GameState } from "../game/state.ts";
import { withoutShips } from "../rules/board.ts";
import { shipName } from "../rules/ship.ts";
import { formatSquare, parseSquare } from "../rules/square.ts";
import { printable, quote } from "../text/quoting.ts";
import { shotsLeftNote, type Dialogue, type DialogueIo } from "./dialogue.ts";
import { drawGrid, FAREWELL } from "./eecs183-text.ts";

const HUMAN = 0;

/** The EECS 183 game itself. What comes before it is in eecs183-menu.ts. */
export function eecs183Dialogue(io: DialogueIo, { rules, players }: GameState): Dialogue {
  const names = players.map(({ name }) => printable(name));
  const explained = new Set<string>();

  /** Stdout says only that a move is invalid, so a note gives the cause, once for each habit. */
  function noteHabit(player: Player, { text, line }: Word): void {
    const cause = explainHabit(rules, player, text);
    if (!cause || explained.has(cause)) return;
    explained.add(cause);
    io.note(io.input.placed(`${quote(text)} is refused: ${cause}`, line));
  }

  const grids = ({ boards }: GameState): string =>
    drawGrid(rules, "Your grid", boards[0]) +
    drawGrid(rules, "CPU's grid", withoutShips(boards[1]));

  function tellShot({ player, square, result, length }: ShotFired, state: GameState): string {
    const place = formatSquare(rules, square);
    let text = `${names[player]} ${place} ${result === "miss" ? "miss" : "hit"}\n`;
    if (length) text += `Congratulations ${names[player]}! You sunk a ${shipName(length)}\n`;
    if (player !== HUMAN) text += `You received an attack at ${place}\n\n`;
    const endsCpuTurn = player !== HUMAN && state.awaiting?.player === HUMAN;
    return endsCpuTurn || state.outcome ? text + grids(state) : text;
  }

  return {
    opening: "",
    beforeShot: () => "",

    async ask(_, awaiting) {
      const { player } = awaiting;
      const question =
        player === HUMAN ? `${names[HUMAN]} enter your move` : "Enter CPU emulation move";
      io.say(`${question}${shotsLeftNote(rules, awaiting)}: `);
      let word = await io.input.next();
      if (player !== HUMAN && word?.text.startsWith("(")) word = await gatherMove(io.input, word);
      if (!word) return null;
      io.say("\n");
      const { text, line } = word;
      const misshapen = hasWrongLength(rules, player, text);
      if (misshapen || !parseSquare(rules, text)) noteHabit(player, word);
      return { type: "fire", square: misshapen ? null : text, input: text, line };
    },

    tell(event, state) {
      switch (event.type) {
        case "shot.fired":
          return tellShot(event, state);
        case "move.refused": {
          const misshapen = hasWrongLength(rules, event.player, event.input ?? "");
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

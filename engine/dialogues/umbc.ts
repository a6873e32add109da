import { otherPlayer, type Player } from "../../machines/events.ts";
import { describeForfeit } from "../formats/describe.ts";
import { readShot } from "../formats/move-words.ts";
import { explainMoveFault } from "../game/checks.ts";
import { sights, type Sight } from "../game/grids.ts";
import type { GameState } from "../game/state.ts";
import { colLabel, formatSquare, rowLabel } from "../rules/square.ts";
import { plural } from "../text/figures.ts";
import { printable, quote } from "../text/quoting.ts";
import { shotsLeftNote, type Dialogue, type DialogueIo } from "./dialogue.ts";

const TRACKING: Record<Sight, string> = { water: "o", clear: ".", ship: "o", miss: "M", hit: "H" };

const WELCOME = `Welcome to Battleship!
Take turns to fire at each other's waters. The first to sink every enemy ship wins.
Before each shot you see the shooter's tracking board: o is unshot, M a miss and H a hit.
`;

/** The UMBC CMSC 202 game. It asks for nothing but moves, since scripts supply nothing else. */
export function umbcDialogue(io: DialogueIo, { rules, players }: GameState): Dialogue {
  io.input.allowPunctuation();
  const byName = players[1].kind === "human";
  const who = (player: Player): string =>
    byName ? printable(players[player].name) : player === 0 ? "You" : "The Computer";
  const whoHas = (player: Player): string =>
    `${who(player)} ${player === 0 && !byName ? "have" : "has"}`;

  return {
    opening: WELCOME,

    beforeShot({ boards }, { player }) {
      const grid = sights(boards[otherPlayer(player)]);
      const header = [" ", ...grid.map((_, col) => colLabel(rules, col))];
      const rows = grid.map((row, at) => [
        rowLabel(rules, at),
        ...row.map((seen) => TRACKING[seen]),
      ]);
      const title = byName ? `${who(player)} to move\n` : "";
      return `\n${title}${[header, ...rows].map((cells) => `${cells.join(" ")}\n`).join("")}`;
    },

    async ask(_, awaiting) {
      io.say(
        `Where would you like to attack? (row column) (ex: A 1)${shotsLeftNote(rules, awaiting)}\n`,
      );
      const word = await io.input.next();
      return word && readShot(rules, io.input, word);
    },

    tell(event, state) {
      switch (event.type) {
        case "shot.fired": {
          const did = event.result === "miss" ? "missed" : "hit a ship";
          return `${whoHas(event.player)} ${did} at ${formatSquare(rules, event.square)}!\n`;
        }
        case "move.refused":
          return `${quote(event.input ?? "")} ${explainMoveFault(state, event.reason)}.\n`;
        case "player.forfeited":
          return `${describeForfeit(printable(players[event.player].name), event.reason)}.\n`;
        case "game.ended":
          return event.winner === null
            ? `No one has won the game in ${plural(event.rounds, "round")}.\n`
            : `${whoHas(event.winner)} won the game!\n`;
        default:
          return "";
      }
    },
  };
}

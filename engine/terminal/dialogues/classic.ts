import { otherPlayer, type Player, type Square, type View } from "../../../machines/events.ts";
import { chooseShot } from "../../ai/choose-shot.ts";
import { describeForfeit, describeResult, describeStatus } from "../../formats/describe.ts";
import { printable, quote } from "../../formats/text.ts";
import { explainMoveFault } from "../../game/checks.ts";
import type { GameState } from "../../game/state.ts";
import { lengthsAfloat, withoutShips } from "../../rules/board.ts";
import { formatExtent, formatSquare } from "../../rules/square.ts";
import { gatherMove } from "../move-words.ts";
import { drawSideBySide, stdoutColors, type Panel } from "../position.ts";
import type { Session } from "../session.ts";
import { shotAt, type Dialogue } from "./dialogue.ts";

export interface ClassicOptions {
  /** The player at this screen, or null when two share it and so no ships may show. */
  readonly eyes: Player | null;
  /** The seed of the expert who gives hints. */
  readonly hintSeed: string;
}

/** Both grids side by side, with `hint`, `resign` and `help`. It suits any rule set. */
export function classicDialogue(
  session: Session,
  { rules, players }: GameState,
  { eyes, hintSeed }: ClassicOptions,
): Dialogue {
  const { outbox, input } = session;
  const colors = stdoutColors();
  const name = (player: Player): string => printable(players[player].name);
  const lastShotAt: (Square | undefined)[] = [];

  const help = `Fire by naming a square, from ${formatExtent(rules)}.
  hint     ask the expert where to shoot
  resign   give the game up
  help     show this
On the grids: * ship, O hit, X miss, [ ] the last shot.
`;

  function drawBoards({ boards, outcome }: GameState): string {
    const panel = (player: Player): Panel => ({
      title: player === eyes ? "Your waters" : `${players[player].name}'s waters`,
      board: player === eyes || outcome ? boards[player] : withoutShips(boards[player]),
      lastShot: lastShotAt[player],
      caption: rules.announceSinking
        ? `Afloat: ${lengthsAfloat(boards[player]).join(" ") || "none"}`
        : `Fleet: ${boards[player].lengths.join(" ")}`,
    });
    const left = eyes ?? 0;
    return `\n${drawSideBySide(rules, [panel(left), panel(otherPlayer(left))], colors)}\n`;
  }

  const hint = (view: View): string =>
    `Hint: the expert would fire at ${formatSquare(rules, chooseShot("expert", view, hintSeed))}.\n`;

  return {
    opening: () =>
      `${colors.bold(`Battleship: ${name(0)} against ${name(1)}`)}
Name a square from ${formatExtent(rules)}, or type hint, resign or help.\n`,

    beforeTurn: (state, player) => (eyes === null || player === eyes ? drawBoards(state) : ""),

    async ask(player, view) {
      for (;;) {
        outbox.say(`${name(player)}, your shot: `);
        const word = await input.next();
        // At a keyboard, the Enter key has already ended the line.
        if (!word || !process.stdin.isTTY || !process.stdout.isTTY) outbox.say("\n");
        if (!word) return null;
        const command = word.text.toLowerCase();
        if (command === "resign") return { type: "forfeit" };
        if (command !== "help" && command !== "hint") return shotAt(await gatherMove(input, word));
        session.countOtherInput(word);
        outbox.say(command === "help" ? help : hint(view));
      }
    },

    tell(event, state) {
      switch (event.type) {
        case "shot.fired": {
          lastShotAt[otherPlayer(event.player)] = event.square;
          const paint = event.result === "miss" ? colors.cyan : colors.red;
          const result = paint(describeResult(event));
          return `${name(event.player)} fires at ${formatSquare(rules, event.square)}: ${result}.\n`;
        }
        case "move.refused": {
          const move =
            event.input === undefined ? `${name(event.player)}'s move` : quote(event.input);
          return `${move} ${explainMoveFault(state, event.reason)}.\n`;
        }
        case "player.forfeited":
          return `${describeForfeit(name(event.player), event.reason)}.\n`;
        case "game.ended":
          return `${drawBoards(state)}${colors.bold(`${printable(describeStatus(state))}.`)}\n`;
        default:
          return "";
      }
    },
  };
}

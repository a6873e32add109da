import {
  otherPlayer,
  type Player,
  type ShotFired,
  type Square,
  type View,
} from "../../machines/events.ts";
import {
  describeForfeit,
  describeHouseRules,
  describeResult,
  describeStatus,
} from "../formats/describe.ts";
import { readShot } from "../formats/move-words.ts";
import type { Word } from "../formats/scanner.ts";
import { explainMoveFault } from "../game/checks.ts";
import type { GameState } from "../game/state.ts";
import { lengthsAfloat, withoutShips } from "../rules/board.ts";
import { formatExtent, formatSquare } from "../rules/square.ts";
import { printable, quote } from "../text/quoting.ts";
import { shotsLeftNote, type Dialogue, type DialogueIo } from "./dialogue.ts";
import { drawPanels, type Panel } from "./draw-boards.ts";

export interface ClassicOptions {
  /** The player at this screen, or null when two share it and so no ships may show. */
  readonly eyes: Player | null;
  /** Where the expert would fire. Passed in, so that a page need not bundle the expert. */
  readonly advise: (view: View) => Promise<Square>;
}

const COMMANDS = new Map<string, "hint" | "resign" | "quit" | "help">([
  ["hint", "hint"],
  ["resign", "resign"],
  ["quit", "quit"],
  ["exit", "quit"],
  ["help", "help"],
  ["?", "help"],
]);

export const commandOf = ({ text }: Word): ReturnType<typeof COMMANDS.get> =>
  COMMANDS.get(text.toLowerCase());

/** Both grids side by side, with `hint`, `resign`, `quit` and `help`. It suits any rule set. */
export function classicDialogue(
  io: DialogueIo,
  { rules, players }: GameState,
  { eyes, advise }: ClassicOptions,
): Dialogue {
  const { input, colors } = io;
  input.allowPunctuation();
  const name = (player: Player): string => printable(players[player].name);
  const whose = (player: Player): string => (player === eyes ? "Your" : `${name(player)}'s`);
  const lastShotAt: (ShotFired | undefined)[] = [];

  const clear = (rules.contact ?? "any") === "any" ? "" : " . must be water,";
  const houseRules = describeHouseRules(rules).join("; ");
  const legend = `${houseRules && `House rules: ${houseRules}.\n`}On the grids: * ship, O hit, X miss,${clear} [ ] the last shot.`;
  const help = `Fire by naming a square, from ${formatExtent(rules)}. Sink every enemy ship to win.
  hint     ask the expert where to shoot
  resign   give the game up
  quit     stop for now, and leave the game unfinished
  help     show this
${legend}
Afloat lists the length of each ship that is left.
`;

  function drawBoards({ boards, outcome }: GameState): string {
    const panel = (player: Player): Panel => {
      const [board, shot] = [boards[player], lastShotAt[player]];
      return {
        title: `${whose(player)} waters`,
        board: player === eyes || outcome ? board : withoutShips(board),
        lastShot: shot?.square,
        captions: [
          rules.announceSinking
            ? `Afloat: ${lengthsAfloat(board).join(" ") || "none"}`
            : `Fleet: ${board.lengths.join(" ")}`,
          shot ? `Last: ${formatSquare(rules, shot.square)} ${describeResult(shot)}` : "",
        ],
      };
    };
    const left = eyes ?? 0;
    return `\n${drawPanels(rules, [panel(left), panel(otherPlayer(left))], colors, io.columns)}\n`;
  }

  /** The first word of the answer, with the cursor at the start of a new line. */
  async function prompt(text: string): Promise<Word | null> {
    // At a keyboard the Enter key ends the line, unless the word was typed ahead.
    const endsItself = io.echoesInput && input.unusedWords() === 0;
    io.say(colors.bold(text));
    const word = await input.next();
    if (!word || !endsItself) io.say("\n");
    return word;
  }

  const hint = async (view: View): Promise<string> =>
    `Hint: the expert would fire at ${formatSquare(rules, await advise(view))}.\n`;

  function tellShot(shot: ShotFired): string {
    const { player, square, result } = shot;
    const fires = player === eyes ? "You fire" : `${name(player)} fires`;
    const painted = (result === "miss" ? colors.cyan : colors.red)(describeResult(shot));
    const told = result === "sunk" ? `${colors.bold(painted)}!` : `${painted}.`;
    return `${fires} at ${formatSquare(rules, square)}: ${told}\n`;
  }

  return {
    opening: `${colors.bold(`Battleship: ${name(0)} against ${name(1)}`)}
Name a square from ${formatExtent(rules)}, or type hint, resign, quit or help.
${legend}\n`,

    beforeShot: (state, { player }) => (eyes === null || player === eyes ? drawBoards(state) : ""),

    async ask(view, awaiting) {
      const question = `Round ${awaiting.round}. ${whose(awaiting.player)} shot${shotsLeftNote(rules, awaiting)}: `;
      // The expert takes a moment, so it is asked once however often the player asks.
      for (let advice: string | undefined; ;) {
        const word = await prompt(question);
        if (!word) return null;
        const command = commandOf(word);
        if (command === "quit") return null;
        if (command === "resign") return { type: "forfeit", line: word.line };
        if (!command) return readShot(rules, input, word);
        input.countNonMove(word);
        io.say(command === "hint" ? (advice ??= await hint(view)) : help);
      }
    },

    tell(event, state) {
      switch (event.type) {
        case "shot.fired":
          lastShotAt[otherPlayer(event.player)] = event;
          return tellShot(event);
        case "move.refused": {
          const typed = eyes === null || event.player === eyes ? event.input : undefined;
          const move = typed === undefined ? `${whose(event.player)} move` : quote(typed);
          return `${colors.yellow(`${move} ${explainMoveFault(state, event.reason)}.`)}\n`;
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

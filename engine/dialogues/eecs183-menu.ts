import {
  PLAYERS,
  type MenuRecord,
  type Pair,
  type Player,
  type PlayerKind,
} from "../../machines/events.ts";
import { menuMachine } from "../../machines/menu.ts";
import { RANDOM_FLEET } from "../formats/fleet/read-fleet.ts";
import type { Word } from "../formats/scanner.ts";
import { Flow } from "../game/flow.ts";
import type { Tracer } from "../game/trace.ts";
import { LIMITS } from "../rules/limits.ts";
import { Failure } from "../text/failure.ts";
import { countCharacters, printable, quote } from "../text/quoting.ts";
import type { DialogueIo, FleetOrRandom, FleetFiles } from "./dialogue.ts";
import { BANNER, FAREWELL, MENU } from "./eecs183-text.ts";

export const CPU_NAME = "CPU";
export const USUAL_FLEET_FILES: Pair<string> = ["grid1.txt", "grid2.txt"];

/** The course reads an answer as one character, so scripts run them together: `yy`, `yy3`. */
export const ANSWERS = /^(yes$|no$|[yn])([yn]?(?:[+-]?\d+)?)$/i;

export type MenuChoice = "easy" | "medium" | "emulation";

/** What EECS 183 asks before a game. The menu machine decides where each answer leads. */
export class Menu {
  private readonly flow: Flow<typeof menuMachine>;
  private readonly words: MenuRecord["words"][number][] = [];
  private files = USUAL_FLEET_FILES;
  private readonly read: boolean[] = [];

  constructor(
    private readonly io: DialogueIo,
    smore: boolean,
    tracer?: Tracer,
  ) {
    this.flow = new Flow(menuMachine, tracer, { smore });
  }

  get name(): string {
    return this.flow.snapshot.context.name;
  }

  /** All that has been answered so far. */
  get record(): MenuRecord {
    const { smore } = this.flow.snapshot.context;
    return { smore, words: [...this.words], files: this.files, read: [...this.read] };
  }

  async askName(): Promise<void> {
    const { io } = this;
    io.say(BANNER);
    const first = await this.ask("Enter your name: ", "a name");
    let name = first.text;
    for (let word; countCharacters(name) <= LIMITS.nameCharacters; name += word.gap + word.text) {
      word = await io.input.nextOnLine();
      if (word && !ANSWERS.test(word.text)) continue;
      if (word) io.input.pushBack(word);
      return this.enter({ ...first, text: name });
    }
    const cause = `the name is longer than ${LIMITS.nameCharacters} characters`;
    throw io.input.badInput(cause, first.line);
  }

  /** `named` are the fleets on the command line. */
  async askFleets(
    files: FleetFiles,
    named: Pair<string | undefined>,
  ): Promise<Pair<FleetOrRandom>> {
    const { io } = this;
    const fileOf = (player: Player): string =>
      named[player] && named[player] !== RANDOM_FLEET ? named[player] : USUAL_FLEET_FILES[player];
    this.files = [fileOf(0), fileOf(1)];
    await this.askYesOrNo(`Read your grid from file ${printable(fileOf(0))}? (y or n): `);
    await this.askYesOrNo(`Read CPU grid from file ${printable(fileOf(1))}? (y or n): `);

    const fleetOf = (player: Player): FleetOrRandom => {
      const file = fileOf(player);
      if (this.flow.snapshot.context.fromFile[player] && named[player] !== RANDOM_FLEET) {
        if (named[player] || files.exists(file)) return files.load(file);
        io.note(`${file}: there is no such file, so the fleet is random`);
      }
      io.say(`Generating random grid for ${player === 0 ? printable(this.name) : CPU_NAME}\n`);
      return undefined;
    };
    const [own, other] = PLAYERS.map((player) => {
      const fleet = fleetOf(player);
      this.read.push(fleet !== undefined);
      return fleet;
    });
    return [own, other];
  }

  /** Null if the player quits. */
  async askChoice(): Promise<MenuChoice | null> {
    const { io } = this;
    for (;;) {
      io.say(MENU);
      const word = await io.input.next();
      if (word) {
        io.input.countNonMove(word);
        this.enter(word);
      } else this.flow.send({ type: "input.ended" });

      const { value } = this.flow.snapshot;
      if (typeof value === "string") {
        if (!word) io.note(`${io.input.name}: the input ended at the menu; quitting`);
        else if (value === "notAChoice") {
          io.note(io.input.placed(`${quote(word.text)} is not a menu choice; quitting`, word.line));
        }
        io.say(`\n${FAREWELL}`);
        return null;
      }
      if ("playing" in value) return value.playing;
      const invalid = value.choosing === "invalidChoice";
      io.say(invalid ? "Invalid menu choice\n" : "\nUnder Construction\n");
    }
  }

  /** The course has no title for a script or a bot, so it gets that of the level chosen. */
  announce(choice: MenuChoice, opponent: PlayerKind): void {
    const level = opponent === "script" || opponent === "bot" ? choice : opponent;
    const title = level === "human" ? "CPU EMULATION" : `${level.toUpperCase()} AI`;
    this.io.say(`\nStarting game with ${title}\n\n`);
  }

  finish(): void {
    this.flow.send({ type: "game.finished" });
  }

  private async askYesOrNo(question: string): Promise<void> {
    const { io } = this;
    const word = await this.ask(question, "y or n");
    const [, answer = word.text, rest] = ANSWERS.exec(word.text) ?? [];
    if (rest) io.input.pushBack({ ...word, text: rest });
    this.enter({ ...word, text: answer });
    if (this.flow.snapshot.value !== "badAnswer") return;
    io.say("Error in input\n");
    const cause = explainOddName(this.name);
    if (cause) io.note(io.input.placed(cause, this.words[0]?.line));
    throw io.input.badInput(`${quote(word.text)} is not y or n`, word.line);
  }

  private async ask(prompt: string, expected: string): Promise<Word> {
    const { io } = this;
    io.say(prompt);
    const word = await io.input.next();
    if (!word)
      throw new Failure("input-ended", `Input ended before the game: expected ${expected}.`);
    io.say("\n");
    return word;
  }

  private enter({ text, line }: Word): void {
    this.words.push({ word: text, line });
    this.flow.send({ type: "word.entered", word: text, line });
  }
}

/** Why an answer may have come too early: the line before it was taken for the name. */
function explainOddName(name: string): string | null {
  if (name.startsWith("#")) return `eecs183 has no # comments, so ${quote(name)} is the name`;
  if (name !== "2") return null;
  return `"2" answers the course's test menu, which play does not show; delete that line`;
}

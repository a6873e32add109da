/** Holds one conversation with a program: it waits for each prompt, and types one line. */

import type { Player } from "../../../machines/events.ts";
import { asSeen, lineAt } from "../../formats/printed/claims.ts";
import { fillIn, findPhrases, type Said } from "../../formats/printed/phrases.ts";
import { shipSquares } from "../../rules/ship.ts";
import { STALLED_TIMEOUTS, type Program, type Run, type Running } from "../run-program.ts";
import type { TalkCase } from "./cases.ts";
import { nextMove } from "./next-move.ts";
import { readReply, type OwnMove, type Reply } from "./reply.ts";
import {
  isPrompt,
  missingKeys,
  shipBlanks,
  shotBlanks,
  type Blanks,
  type Meaning,
  type Prompt,
  type Wording,
} from "./wording.ts";

/** Silences, in milliseconds. */
export interface Pace {
  /** After a prompt, which a program may print without reading. */
  readonly prompt: number;
  /** After a move or a ship that it may refuse with no prompt, and after its ending. */
  readonly refusal: number;
  readonly timeout: number;
}

/** A move of ours, with all that follows it up to the next. */
export interface Exchange extends OwnMove {
  /** Where its first line is typed, and how many lines have been typed when the next begins. */
  readonly at: number;
  typedLines: number;
  /** Our replies to its prompts for the shot. */
  readonly words: string[];
  readonly said: Said<Meaning>[];
  reply: Reply;
}

export interface Talk {
  readonly test: TalkCase;
  /** As a terminal would show it, with the lines that we typed. */
  readonly text: string;
  readonly typed: readonly string[];
  /** Where what it printed after our last line begins. */
  readonly lastAt: number;
  /** The computer's shots before our first. */
  readonly opening: Reply;
  readonly exchanges: readonly Exchange[];
  readonly shipsTyped: number;
  readonly end:
    | "ended" // The program exited, flooded, or ran out of time.
    | "said-so" // It said that the game is over.
    | "asks-for-shot" // We have no more to fire.
    | "asks-again" // It asks for a ship too many, or for part of a ship or a shot again.
    | "asks-too-soon" // It asks for a shot before all the ships are in.
    | "asks-endlessly" // It does not take an answer.
    | "needs-keys"
    | "waits" // It wants input, at no prompt that we know.
    | "silent"; // It did not react even to more input.
  readonly run: Run;
  /** The longest that it took over a line of ours. */
  readonly slowest: number;
}

/** A program may draw both boards twice for each line. */
const ROOMINESS = 4;
const MAX_ANSWERS_IN_A_ROW = 20;

export function talk(
  program: Program,
  wording: Wording,
  test: TalkCase,
  pace: Pace,
): Promise<Talk> {
  return new Conversation(
    program.start({ args: [], files: {} }, ROOMINESS),
    wording,
    test,
    pace,
  ).hold();
}

class Conversation {
  private text = "";
  private readonly typed: string[] = [];
  private readonly exchanges: Exchange[] = [];
  private readonly setup: Said<Meaning>[] = [];
  /** Lines such as a legend, which hold a result's words before any shot is fired. */
  private readonly legends = new Set<string>();
  private readonly ships: Blanks[];
  private shipsTyped = 0;
  /** The ship or shot that is being typed, and the last prompt that was answered for it. */
  private current: { blanks: Blanks; prompt: Prompt } | null = null;
  private answersInARow = 0;
  private outputRead = 0;
  private lastAt = 0;
  private slowest = 0;

  constructor(
    private readonly running: Running,
    private readonly wording: Wording,
    private readonly test: TalkCase,
    private readonly pace: Pace,
  ) {
    const ships = test.fleets.flat().map(shipSquares);
    const all = test.lastShip ? [...ships.slice(0, -1), test.lastShip.squares] : ships;
    this.ships = all.map((squares) => shipBlanks(wording, squares));
  }

  async hold(): Promise<Talk> {
    let end: Talk["end"] | null = null;
    while (!end) end = await this.step();
    const { test, text, typed, lastAt, exchanges, shipsTyped, slowest } = this;
    const first = readReply(this.wording, null, this.setup, 0);
    // If its shots come with their squares, words with none were only part of the welcome.
    const namesSquares = exchanges.some(({ reply }) => reply.computer.some(({ square }) => square));
    const opening = {
      ...first,
      computer: first.computer.filter(({ square }) => square ?? !namesSquares),
    };
    const run = this.running.stop(end === "silent" ? "timed-out" : "stopped");
    return { test, text, typed, lastAt, opening, exchanges, shipsTyped, end, run, slowest };
  }

  /** Listens, and then types one line or says why the conversation is over. */
  private async step(): Promise<Talk["end"] | null> {
    const said = await this.listen();
    const last = this.exchanges.at(-1);
    (last?.said ?? this.setup).push(...said);
    if (last)
      last.reply = readReply(
        this.wording,
        last,
        last.said,
        last.reply.own?.isSilent ? last.reply.own.at : this.lastAt,
      );
    if (this.running.run) return "ended";

    const asked = said.findLast(({ meanings }) => meanings.some(isPrompt));
    const prompt = this.promptOf(asked);
    const ending = last?.reply.ending;
    // Where ships are typed in, a shot after the ending cannot be the first of a new game.
    const mayGoOn = prompt?.key === "answer" && this.ships.length > 0 && this.answersInARow < 2;
    if (ending && !mayGoOn)
      return prompt?.key === "fire" && (asked?.start ?? 0) > ending.at
        ? "asks-for-shot"
        : "said-so";
    if (!prompt) return this.mayBeRefused() || (await this.reacts()) ? "waits" : "silent";
    this.answersInARow = prompt.key === "answer" ? this.answersInARow + 1 : 0;
    if (this.answersInARow > MAX_ANSWERS_IN_A_ROW) return "asks-endlessly";
    if (prompt.key === "answer") return this.type(prompt.reply);
    if (missingKeys(this.wording).length > 0) return "needs-keys";

    const { current } = this;
    const goesOn = current?.prompt.key === prompt.key && prompt.index > current.prompt.index;
    if (!goesOn && current?.prompt.key === prompt.key && prompt.index > 0) return "asks-again";
    const blanks = goesOn
      ? current.blanks
      : prompt.key === "place"
        ? this.nextShip()
        : this.nextShot(asked?.player);
    if (typeof blanks === "string") return blanks;
    this.current = { blanks, prompt };
    const line = fillIn(prompt.reply, blanks);
    if (prompt.key === "fire") this.exchanges.at(-1)?.words.push(line);
    return this.type(line);
  }

  /** The same words may ask for part of a ship and for part of a shot. */
  private promptOf(asked: Said<Meaning> | undefined): Prompt | undefined {
    const prompts = asked?.meanings.filter(isPrompt) ?? [];
    const { current } = this;
    const goingOn = prompts.find(
      ({ key, index }) => key === current?.prompt.key && index > current.prompt.index,
    );
    const due = this.shipsTyped < this.ships.length ? "place" : "fire";
    return goingOn ?? prompts.find(({ key }) => key === due) ?? prompts[0];
  }

  private nextShip(): Blanks | Talk["end"] {
    const ship = this.ships[this.shipsTyped];
    if (ship) this.shipsTyped++;
    // No shot is fired before the ships are in, whatever the welcome quotes.
    this.setup.length = 0;
    return ship ?? "asks-again";
  }

  private nextShot(named: Player | undefined): Blanks | Talk["end"] {
    const { wording, test, exchanges } = this;
    if (this.shipsTyped < this.ships.length) return "asks-too-soon";
    const move = nextMove(wording, test, exchanges, named);
    if (!move) return "asks-for-shot";
    const reply = { own: null, secondAt: null, computer: [], ending: null };
    exchanges.push({ ...move, at: this.text.length, typedLines: 0, words: [], said: [], reply });
    return move.square ? shotBlanks(wording, move.square) : (test.badMove?.blanks ?? {});
  }

  private type(line: string): null {
    this.running.type(`${line}\n`);
    this.typed.push(line);
    this.text += `${line}\n`;
    const last = this.exchanges.at(-1);
    if (last) last.typedLines = this.typed.length;
    return null;
  }

  private mayBeRefused(): boolean {
    const last = this.exchanges.at(-1);
    if (last) return last.square === null || last.isRepeat;
    return Boolean(this.test.lastShip?.flaw) && this.shipsTyped === this.ships.length;
  }

  /** Takes in all that the program prints before it falls silent, and gives the phrases in that. */
  private async listen(): Promise<Said<Meaning>[]> {
    const { running, pace, wording } = this;
    const began = performance.now();
    const isStalled = (): boolean => performance.now() - began > STALLED_TIMEOUTS * pace.timeout;
    let heardAt = began;
    for (let wait = pace.prompt; ;) {
      const hasResponded = !running.run && !isStalled() && (await running.responds(wait));
      if (hasResponded) {
        [wait, heardAt] = [pace.prompt, performance.now()];
        continue;
      }
      const { text } = asSeen(running.output.slice(this.outputRead));
      const said = this.withoutLegends(text, findPhrases(text, wording.phrases, wording.notation));
      const needed = this.silenceAfter(said);
      if (wait < needed && !running.run && !isStalled()) {
        wait = needed;
        continue;
      }
      if (this.typed.length > 0) this.slowest = Math.max(this.slowest, heardAt - began);
      const offset = (this.lastAt = this.text.length);
      this.text += text;
      this.outputRead = running.output.length;
      return said.map((one) => ({ ...one, start: one.start + offset, end: one.end + offset }));
    }
  }

  private silenceAfter(said: readonly Said<Meaning>[]): number {
    const meanings = said.flatMap((one) => one.meanings);
    if (this.exchanges.at(-1)?.reply.ending) return this.pace.refusal;
    const isOver =
      this.exchanges.length > 0 &&
      meanings.some((one) => !isPrompt(one) && ["won", "lost"].includes(one.what));
    // A bad move may set off a loop that prints prompts, so a prompt alone is not enough there.
    const isBadMove = this.exchanges.at(-1)?.square === null;
    if (meanings.some(isPrompt) && !isOver && !isBadMove) return this.pace.prompt;
    return isOver || this.mayBeRefused() ? this.pace.refusal : this.pace.timeout;
  }

  private withoutLegends(text: string, all: readonly Said<Meaning>[]): Said<Meaning>[] {
    // A computer that fires first may tell its result in the player's words.
    const firesAt = all.find(({ meanings }) =>
      meanings.some(({ key }) => key === "computer"),
    )?.start;
    return all.filter(({ meanings, start, end }) => {
      if (meanings.some(({ key }) => key !== "says")) return true;
      const line = lineAt(text, start).trim();
      const form = line.replace(/\d+/g, "0");
      const hasMore = /[^\s.!]/.test(line.replace(text.slice(start, end), ""));
      if (this.exchanges.length === 0 && hasMore && start < (firesAt ?? Infinity))
        this.legends.add(form);
      return !this.legends.has(form);
    });
  }

  /** Tells a program that waits at a prompt of its own from one that hangs. */
  private reacts(): Promise<boolean> {
    this.running.type(`${this.typed.at(-1) ?? ""}\n`);
    this.running.endInput();
    return this.running.responds(this.pace.refusal);
  }
}

/** What `play` printed at each step, worked out again by the dialogue that printed it. */

import type { GameEvent, MenuRecord, PlayerKind, View, ViewEvent } from "../../machines/events.ts";
import { RANDOM_FLEET } from "../formats/fleet/read-fleet.ts";
import { Scanner, type Word } from "../formats/scanner.ts";
import type { GameState } from "../game/state.ts";
import type { Transition } from "../game/trace.ts";
import { presetOf } from "../rules/presets.ts";
import { Failure } from "../text/failure.ts";
import { DIALOGUES, onScreen } from "./converse.ts";
import { Narrator, textIo, type FleetFiles } from "./dialogue.ts";
import { Menu } from "./eecs183-menu.ts";

export interface StepText {
  /** Before the step: any boards, and the prompt that its word answered. */
  asked: string;
  told: string;
}

interface Retelling<Step> {
  readonly steps: readonly Step[];
  /** What was printed after the last step, by a dialogue that wanted more. */
  readonly rest: string;
}

/** A scanner that gives the words of a log, in place of reading any. */
class Recital extends Scanner {
  constructor(private readonly give: () => Word | null) {
    super("stdin", []);
  }

  override async next(): Promise<Word | null> {
    return this.give();
  }
}

/**
 * `opponent` is who was seated, if the menu led to a game. `inputEnded` says that no more words
 * came, which the menu then answers; otherwise it is left waiting.
 */
export async function retellMenu(
  record: MenuRecord,
  opponent: PlayerKind | null,
  inputEnded: boolean,
): Promise<Retelling<StepText & { transition: Transition }>> {
  const steps: (StepText & { transition: Transition })[] = [];
  const said: string[] = [];
  const take = (count = Infinity): string => said.splice(0, count).join("");
  const words = record.words.map(({ word, line }) => ({ text: word, line, gap: "" }));
  const stop = new Failure("input-ended", "");
  let isAsking = false;

  const input = new Recital(() => {
    // The latest thing said is this word's prompt. All before it answered the word before.
    const last = steps.at(-1);
    if (last) last.told += take(said.length - 1);
    isAsking = true;
    if (words.length === 0 && !inputEnded) throw stop;
    return words.shift() ?? null;
  });
  const io = textIo(input, (text) => said.push(text));
  const menu = new Menu(io, record.smore, (transition) => {
    steps.push({ transition, asked: take(), told: "" });
    isAsking = false;
  });
  // Any ships will do, since none is printed. A fleet missing from the record had failed to load.
  const files: FleetFiles = {
    exists: () => true,
    load() {
      const isRead = record.read[menu.record.read.length];
      if (isRead === undefined) throw stop;
      return [];
    },
  };
  const answers = record.words.slice(1).map(({ word }) => word);
  const named = record.files.map((file, player) =>
    record.read[player] === false && /^y/i.test(answers[player] ?? "") ? RANDOM_FLEET : file,
  );

  try {
    await menu.askName();
    await menu.askFleets(files, [named[0], named[1]]);
    const choice = await menu.askChoice();
    if (choice && opponent) menu.announce(choice, opponent);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  const last = steps.at(-1);
  if (last && !isAsking) last.told += take();
  return { steps, rest: take() };
}

/** For a log or a view of one, with the state after each event. What a view hides is not told. */
export async function retellGame(
  events: View,
  states: readonly GameState[],
): Promise<Retelling<StepText>> {
  const [start] = states;
  if (!start) return { steps: [], rest: "" };
  const { rules, players } = start;
  const isShared = players[1].kind === "human";
  const isTyped = (event: ViewEvent | undefined, { awaiting }: GameState): boolean => {
    if (!awaiting || (event && "player" in event && event.player !== awaiting.player)) return false;
    return awaiting.player === 0 || isShared || (event !== undefined && "line" in event);
  };

  const said: string[] = [];
  const take = (): string => said.splice(0).join("");
  // A prompt is the same whatever answers it.
  let word: Word | null = { text: "A1", line: 1, gap: "" };
  const io = textIo(new Recital(() => word), (text) => said.push(text));
  const options = { eyes: isShared ? null : 0, advise: async () => ({ row: 0, col: 0 }) } as const;
  const dialogue = DIALOGUES[presetOf(rules).dialogue](io, start, options);
  const narrator = new Narrator(io, dialogue);
  async function ask(event: ViewEvent | undefined, state: GameState): Promise<string> {
    narrator.draw(state);
    if (state.awaiting && isTyped(event, state)) await dialogue.ask(events, state.awaiting);
    return take();
  }

  const steps: StepText[] = [];
  let before = start;
  for (const [step, state] of states.entries()) {
    const event = events[step] as GameEvent;
    const asked = await ask(event, before);
    if (before.phase === "setup" && state.phase !== "setup") io.say(dialogue.opening);
    const isHidden = event.type === "move.refused" && event.input === undefined;
    if (!isHidden) narrator.tell(onScreen(event, rules), state);
    steps.push({ asked, told: take() });
    before = state;
  }
  word = null;
  return { steps, rest: await ask(undefined, before) };
}

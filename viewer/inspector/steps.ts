/** One timeline for a whole run: the menu's steps, the game's, and how the run stopped. */

import {
  describeFields,
  quote,
  Replay,
  retellGame,
  retellMenu,
  statePaths,
  viewOf,
  type GameEvent,
  type GameState,
  type MenuRecord,
  type Player,
  type StepText,
  type RunReport,
  type Transition,
  type View,
  type ViewEvent,
} from "../../engine/browser.ts";
import type { Side } from "../address.ts";
import { narrateStatus, shortName } from "../game/narrate.ts";
import { arrowId } from "./chart.ts";
import { gameSentence, menuSentence } from "./sentence.ts";

export interface Step extends Readonly<StepText> {
  /** A game's step has its own number. The menu's come before 0, and a run's stop after the last. */
  readonly position: number;
  /** `m2`, `17`, `end`. */
  readonly label: string;
  readonly machine: "game" | "menu";
  readonly type: string;
  /** The event's own fields: `Kim (3,F) hit`. */
  readonly summary: string;
  /** What happened and why, in plain words. */
  readonly sentence: string;
  /** The line of the input that held its word. */
  readonly line?: number;
  /** Null for the step at which a run stopped or waits. */
  readonly transition: Transition | null;
  /** The active leaves. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** The ids of the arrows taken. */
  readonly arrows: readonly string[];
  /** The game after the event, and before it. Step 0 has no before, so the two are the same. */
  readonly game?: { event: ViewEvent; state: GameState; before: GameState };
  readonly isRefused: boolean;
  /** The messages with which a player forfeited, or the run stopped. */
  readonly causes: readonly string[];
  /** What went to stderr. */
  readonly notes: readonly string[];
}

export const playerOf = ({ game }: Step): Player | null =>
  game && "player" in game.event ? game.event.player : null;

/** A player knows what they were told, and also what they typed. */
function knownTo(events: readonly GameEvent[], side: Side): View {
  if (side === "all") return events;
  return viewOf(events, side).map((seen, step) => {
    const event = events[step];
    if (!event || !("player" in event) || event.player !== side) return seen;
    const line = "line" in event && { line: event.line };
    return { ...seen, ...line, ...("input" in event && { input: event.input }) };
  });
}

function traced(transition: Transition) {
  const { event, from, to, arrows } = transition;
  return {
    transition,
    type: event.type,
    line: event.line as number | undefined,
    from: statePaths(from),
    to: statePaths(to),
    arrows: arrows.map(arrowId),
    notes: [],
  };
}

function summarise(event: ViewEvent, state: GameState): string {
  const { rules, players } = state;
  if (event.type === "game.created")
    return `${rules.name}, ${shortName(players[event.first])} first`;
  if (event.type === "game.ended") return `${narrateStatus(state)}, ${event.reason}`;
  const isHidden = event.type === "move.refused" && event.input === undefined;
  const fields = isHidden ? event.reason : describeFields(rules, event).replace(/^player \d /, "");
  return `${shortName(players[event.player])} ${fields}`;
}

async function gameSteps(events: View): Promise<{ steps: Step[]; rest: string }> {
  const transitions: Transition[] = [];
  const replay = new Replay((transition) => transitions.push(transition));
  // Up to the first event that breaks the rules.
  events.some((event) => replay.take(event));
  const { states } = replay;
  const { steps: printed, rest } = await retellGame(replay.events, states);
  const steps = states.map((state, position): Step => {
    const event = events[position] as ViewEvent;
    const isRefused = event.type === "move.refused";
    return {
      ...traced(transitions[position] as Transition),
      ...(printed[position] as StepText),
      position,
      label: String(position),
      machine: "game",
      summary: summarise(event, state),
      sentence: gameSentence(event, state, transitions[position] as Transition),
      game: { event, state, before: states[position - 1] ?? state },
      isRefused,
      causes: event.type === "player.forfeited" ? (event.cause?.split("\n", 1) ?? []) : [],
    };
  });
  return { steps, rest };
}

async function menuSteps(menu: MenuRecord, events: View, run: RunReport | null) {
  const opponent = events[0]?.type === "game.created" ? events[0].players[1].kind : null;
  const inputEnded = run !== null && run.hasEnded && run.failure === null;
  const { steps, rest } = await retellMenu(menu, opponent, inputEnded);
  return {
    rest,
    steps: steps.map(({ transition, asked, told }, at): Step => {
      const targets = transition.arrows.flatMap(({ target }) => target ?? []);
      const word = transition.event.word as string | undefined;
      return {
        ...traced(transition),
        ...{ asked, told, position: at - menu.words.length, label: `m${at + 1}` },
        machine: "menu",
        summary: word === undefined ? "" : quote(word),
        sentence: menuSentence(transition),
        isRefused: targets.some(({ tags }) => tags.includes("refused")),
        causes: [],
      };
    }),
  };
}

function menuOf(events: View, run: RunReport | null): MenuRecord | undefined {
  return events[0]?.type === "game.created" ? events[0].menu : (run?.menu ?? undefined);
}

/** The whole timeline as one side may know it. `events` is empty where no game has begun. */
export async function stepsOf(
  events: readonly GameEvent[],
  side: Side,
  run: RunReport | null,
): Promise<Step[]> {
  const record = menuOf(events, run);
  const menu = record ? await menuSteps(record, events, run) : { steps: [], rest: "" };
  const game = await gameSteps(knownTo(events, side));
  const steps = [...menu.steps, ...game.steps];
  const whole = run ? withRun(steps, run, events.length > 0 ? game.rest : menu.rest) : steps;
  // The menu is player 0's to answer, and a note may tell of either fleet.
  const seen = side === 1 ? whole.filter(({ position }) => position >= 0) : whole;
  return side === "all" ? seen : seen.map((step) => ({ ...step, notes: [] }));
}

/** Adds what went to stderr, and makes the way in which the run stopped its last step. */
function withRun(steps: readonly Step[], run: RunReport, rest: string): Step[] {
  const { notes, failure, hasEnded, log, menu } = run;
  // A resumed game's menu belongs to an earlier run.
  const own = menu ? steps : steps.filter(({ game }) => game);
  const ownerOf = ({ after, text }: RunReport["notes"][number]): Step | undefined => {
    // A note on why a word will be refused comes just before that word's step.
    const next = own[after];
    const isOfNext = next?.isRefused && text.includes(`:${next.line}: `);
    return isOfNext ? next : own[Math.max(0, after - 1)];
  };
  const owners = notes.map(ownerOf);
  const noted = steps.map((step) => ({
    ...step,
    notes: notes.filter((_, at) => owners[at] === step).map(({ text }) => text),
  }));
  if (log && failure === null) return noted;

  const last = noted.at(-1);
  const failed = failure === null ? [] : [failure];
  const causes = [...failed, ...(log ? [] : (last?.notes ?? notes.map(({ text }) => text)))];
  // A menu that has turned its last word down for good, or was left, has stopped at that step.
  const isFinal = last?.transition?.arrows.some(({ target }) => target?.[0]?.type === "final");
  if (last?.machine === "menu" && isFinal) {
    return [...noted.slice(0, -1), { ...last, causes, notes: [...last.notes, ...failed] }];
  }
  const machine = last?.machine ?? (menu ? "menu" : "game");
  const at = last?.to ?? [menu ? "name" : "setup.new"];
  return [
    ...noted,
    {
      ...{ machine, from: at, to: at, transition: null, arrows: [], isRefused: false },
      position: (last?.position ?? -1) + 1,
      label: hasEnded ? "end" : "now",
      type: hasEnded ? "stopped" : "waiting",
      summary: failure ?? `for ${run.input}`,
      sentence: hasEnded
        ? `The run stops ${log ? "here" : "before a game begins"}.`
        : `The run waits for the next word from ${run.input}.`,
      asked: rest,
      told: "",
      causes: hasEnded ? causes : [],
      notes: last ? failed : [...notes.map(({ text }) => text), ...failed],
    },
  ];
}

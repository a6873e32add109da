import { assign, setup } from "xstate";

export type MenuEvent =
  | { readonly type: "word.entered"; readonly word: string; readonly line: number }
  | { readonly type: "input.ended" }
  | { readonly type: "game.finished" };

export interface MenuContext {
  /** Whether the medium opponent is on offer, as in the course's "S'more" project. */
  readonly smore: boolean;
  readonly name: string;
  /** For each player asked about so far, whether their fleet comes from a file. */
  readonly fromFile: readonly boolean[];
}

const YES = /^y(es)?$/i;
const NO = /^no?$/i;

const wordOf = (event: MenuEvent): string => ("word" in event ? event.word : "");

function choiceOf(event: MenuEvent): number | null {
  return /^[+-]?\d+$/.test(wordOf(event)) ? Number(wordOf(event)) : null;
}

const definition = setup({
  types: {
    context: {} as MenuContext,
    events: {} as MenuEvent,
    input: {} as { smore: boolean },
    /** On each state that a word which is turned down leads to. */
    tags: {} as "refused",
  },
  guards: {
    isYesOrNo: ({ event }) => YES.test(wordOf(event)) || NO.test(wordOf(event)),
    choseEasy: ({ event }) => choiceOf(event) === 1,
    choseMediumOnOffer: ({ context, event }) => context.smore && choiceOf(event) === 2,
    choseMedium: ({ event }) => choiceOf(event) === 2,
    choseEmulation: ({ event }) => choiceOf(event) === 3,
    choseQuit: ({ event }) => choiceOf(event) === 4,
    isNumber: ({ event }) => choiceOf(event) !== null,
  },
  actions: {
    keepName: assign(({ event }) => ({ name: wordOf(event) })),
    keepAnswer: assign(({ context, event }) => ({
      fromFile: [...context.fromFile, YES.test(wordOf(event))],
    })),
  },
});

const question = (next: string) =>
  definition.createStateConfig({
    on: {
      "word.entered": [
        { guard: "isYesOrNo", target: next, actions: "keepAnswer" },
        { target: "badAnswer" },
      ],
    },
  });

/** What the `eecs183` dialogue asks before a game, and where each answer leads. */
export const menuMachine = definition.createMachine({
  id: "menu",
  context: ({ input }) => ({ smore: input.smore, name: "", fromFile: [] }),
  initial: "name",
  states: {
    name: { on: { "word.entered": { target: "humanFleet", actions: "keepName" } } },
    humanFleet: question("cpuFleet"),
    cpuFleet: question("choosing"),
    choosing: {
      initial: "firstTry",
      states: {
        firstTry: {},
        invalidChoice: { tags: "refused" },
        underConstruction: { tags: "refused" },
      },
      on: {
        "word.entered": [
          { guard: "choseEasy", target: "playing.easy" },
          { guard: "choseMediumOnOffer", target: "playing.medium" },
          { guard: "choseMedium", target: ".underConstruction" },
          { guard: "choseEmulation", target: "playing.emulation" },
          { guard: "choseQuit", target: "done" },
          { guard: "isNumber", target: ".invalidChoice" },
          { target: "notAChoice" },
        ],
        "input.ended": "done",
      },
    },
    playing: {
      initial: "easy",
      states: { easy: {}, medium: {}, emulation: {} },
      on: { "game.finished": "done" },
    },
    done: { type: "final" },
    notAChoice: { type: "final", tags: "refused" },
    badAnswer: { type: "final", tags: "refused" },
  },
});

/** The ways through the two machines, found by walking their graphs. */

import { getShortestPaths } from "xstate/graph";
import { PLAYERS, type Player, type RuleSet, type ViewEvent } from "../../../../machines/events.ts";
import { gameMachine } from "../../../../machines/game.ts";
import { menuMachine, type MenuEvent } from "../../../../machines/menu.ts";
import { startGame } from "../../../game/create-game.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { NAME, type Case } from "../case.ts";

export type MenuPath = Pick<Case, "menu" | "opponent" | "isOpen">;

const ANSWERS = ["y", "n", "x"];
/** Each choice, the numbers on both sides of them, and a word that is no number. */
const CHOICES = ["1", "2", "3", "4", "0", "5", "x"];
const QUIT = "4";

/** One path for each state of the menu, each set of answers and each word that leads there. */
export function menuPaths(): MenuPath[] {
  const entered = (words: readonly string[]): MenuEvent[] =>
    words.map((word) => ({ type: "word.entered", word, line: 0 }));
  const paths = getShortestPaths(menuMachine, {
    input: { smore: true },
    events(state): MenuEvent[] {
      if (state.matches("name")) return entered([NAME]);
      if (state.matches("choosing")) return [...entered(CHOICES), { type: "input.ended" }];
      return state.matches("playing") || state.status === "done" ? [] : entered(ANSWERS);
    },
    serializeState: ({ value, context }, event) => JSON.stringify([value, context, event]),
  });
  return paths.flatMap(({ state, steps }): MenuPath[] => {
    const menu = steps.flatMap(({ event }) => ("word" in event ? event.word : []));
    const { value } = state;
    if (typeof value === "object" && "playing" in value) {
      return [{ menu, opponent: value.playing, isOpen: false }];
    }
    if (state.status === "done") return [{ menu, opponent: null, isOpen: menu.at(-1) !== QUIT }];
    return state.hasTag("refused")
      ? [{ menu: [...menu, QUIT], opponent: null, isOpen: false }]
      : [];
  });
}

export interface Ending {
  readonly winner: Player | null;
  readonly isInLastRound: boolean;
}

export function topicOf({ winner, isInLastRound }: Ending): string {
  if (winner === null) return "A draw";
  return `The ${winner === 0 ? "player" : "computer"} wins${isInLastRound ? " in the last round" : ""}`;
}

/** How a game can end without a forfeit. Two rounds and fleets of one square show every way. */
export function endingsOf(rules: RuleSet): Ending[] {
  const maxRounds = 2;
  const { created } = startGame({ rules: { ...rules, maxRounds }, seed: "endings" });
  const stamp = { seq: 0, at: created.at };
  const square = { row: 0, col: 0 };
  const events = PLAYERS.flatMap((player): ViewEvent[] => [
    { ...stamp, type: "fleet.placed", player, lengths: [1] },
    { ...stamp, type: "shot.fired", player, square, result: "hit" },
    { ...stamp, type: "shot.fired", player, square, result: "miss" },
  ]);
  const endings = getShortestPaths(gameMachine, { events: [created, ...events] })
    .flatMap(({ state }) => state.context.outcome ?? [])
    .map(({ winner, rounds }) => ({ winner, isInLastRound: rounds === maxRounds }));
  // The limit that we give to every game is not a course's.
  return endings.filter(({ isInLastRound }) => !isInLastRound || rules.maxRounds < LIMITS.rounds);
}

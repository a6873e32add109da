/** The cases for UMBC: each ending with each first mover, moves off the board, and a repeat. */

import { PLAYERS } from "../../../../machines/events.ts";
import { seededRandom } from "../../../rules/random.ts";
import type { Case, GameCourse } from "../case.ts";
import { drawCase, withInvalidMoves, withRepeatedHit, type Outline } from "./draw-case.ts";
import { endingsOf, topicOf } from "./graph-walks.ts";

/** Where the computer's shots are random, every game tests something new. */
const GAMES_AGAINST_THE_QUEUE = 4;

export function umbcCases(course: GameCourse, seed: string): Case[] {
  const { rules } = course;
  const endings = endingsOf(rules);
  const games = Array.from({ length: GAMES_AGAINST_THE_QUEUE }, (_, round) =>
    endings.flatMap((ending) =>
      PLAYERS.map((first) => {
        const isOffBoard = round === GAMES_AGAINST_THE_QUEUE - 1;
        const topic = isOffBoard ? "Moves off the board" : topicOf(ending);
        const outline: Outline = {
          course,
          rules,
          topic,
          menu: [],
          opponent: "medium",
          first,
          isOpen: false,
        };
        const random = seededRandom(seed, "case", topicOf(ending), first, round);
        const test = drawCase(outline, ending, random, true);
        return isOffBoard ? withInvalidMoves(test, random) : test;
      }),
    ),
  ).flat();
  const won = games.find(({ topic }) => topic === topicOf({ winner: 0, isInLastRound: false }));
  return won ? [...games, { ...withRepeatedHit(won), topic: "A repeated shot" }] : games;
}

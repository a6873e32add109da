/** The cases that every program of a course is run through. A seed always gives the same ones. */

import { PLAYERS, type RuleSet } from "../../../machines/events.ts";
import { seededRandom } from "../../rules/random.ts";
import { asksForFile, hasMenu, withOne, type Case } from "./case.ts";
import { drawCase, withInvalidMoves, withRepeatedHit, type Outline } from "./draw-case.ts";
import { featuresOf } from "./features.ts";
import { endingsOf, menuPaths, type Ending, type MenuPath } from "./graph-walks.ts";

/** Games drawn for each ending, of which those that test something new are kept. */
const DRAWS = 50;
/** Where the computer's shots are random, every game tests something new. */
const GAMES_AGAINST_THE_QUEUE = 4;

const DRAW: Ending = { winner: null, isInLastRound: true };

export function casesFor(rules: RuleSet, seed: string): Case[] {
  return hasMenu(rules) ? casesWithMenu(rules, seed) : casesWithoutMenu(rules, seed);
}

function topicOf({ winner, isInLastRound }: Ending): string {
  if (winner === null) return "A draw";
  return `The ${winner === 0 ? "player" : "computer"} wins${isInLastRound ? " in the last round" : ""}`;
}

function casesWithMenu(rules: RuleSet, seed: string): Case[] {
  const endings = endingsOf(rules);
  const draw = (path: MenuPath, topic: string, ending: Ending, round: number): Case => {
    const random = seededRandom(seed, "case", topic, path.menu.join(), topicOf(ending), round);
    return drawCase({ ...path, rules, topic, first: 0 }, ending, random, round === 0);
  };
  const paths = menuPaths();
  const readsBoth = (path: MenuPath): boolean => path.menu[1] === "y" && path.menu[2] === "y";
  const isEmulated = (path: MenuPath): boolean => readsBoth(path) && path.opponent === "emulation";
  // The answers cannot matter to a word that is turned down, or to an opponent that is optional.
  const isDistinct = (path: MenuPath): boolean =>
    path.menu.slice(1, 3).every((word) => word !== "n") ||
    (!path.isOpen && path.menu.length === 4 && path.opponent !== "medium");

  const ofMenu = paths
    .filter((path) => isDistinct(path) && !isEmulated(path))
    .flatMap((path) => {
      const topic = !path.opponent
        ? "The menu"
        : readsBoth(path)
          ? `The ${path.opponent} AI`
          : "Random fleets";
      const drawn = draw(path, topic, DRAW, 0);
      if (!readsBoth(path) || path.opponent !== "easy") return [drawn];
      const won = endings.filter(({ winner }) => winner === 0);
      return [
        drawn,
        ...won.map((ending) => draw(path, topic, ending, 0)),
        { ...drawn, isLure: true as const },
        withInvalidMoves(drawn, seededRandom(seed, "invalid")),
      ];
    });
  const games = Array.from({ length: DRAWS }, (_, round) =>
    paths
      .filter(isEmulated)
      .flatMap((path) => endings.map((one) => draw(path, topicOf(one), one, round))),
  );
  const kept = withNewFeatures(games.flat());
  const lacking = PLAYERS.flatMap((player) =>
    kept.slice(player, player + 1).map((test) => ({
      ...draw(test, "A missing file", DRAW, 0),
      files: withOne(test.files, player, null),
    })),
  );
  return [...ofMenu.map(answeringMenuAgain), ...kept, ...lacking].sort((a, b) => rank(a) - rank(b));
}

/** The first case must suit any program, since it also finds out how the program begins. */
function rank(test: Case): number {
  const isSimplest =
    !test.opponent && !test.isOpen && PLAYERS.every((one) => asksForFile(test, one));
  return isSimplest ? test.menu.length : test.isOpen || test.opponent === "medium" ? 20 : 10;
}

/** Without a medium AI the menu comes back, and `4` quits. With one, it is only an invalid move. */
function answeringMenuAgain(test: Case): Case {
  if (test.opponent !== "medium") return test;
  return { ...test, moves: [[{ word: "4", square: null }, ...test.moves[0]], test.moves[1]] };
}

function withNewFeatures(cases: readonly Case[]): Case[] {
  const seen = new Set<string>();
  return cases.filter((test) => {
    const before = seen.size;
    for (const feature of featuresOf(test)) seen.add(feature);
    return seen.size > before;
  });
}

function casesWithoutMenu(rules: RuleSet, seed: string): Case[] {
  const endings = endingsOf(rules);
  const games = Array.from({ length: GAMES_AGAINST_THE_QUEUE }, (_, round) =>
    endings.flatMap((ending) =>
      PLAYERS.map((first) => {
        const isOffBoard = round === GAMES_AGAINST_THE_QUEUE - 1;
        const topic = isOffBoard ? "Moves off the board" : topicOf(ending);
        const outline: Outline = {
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

/** The cases for EECS 183: every way through its menu, and games that each test something new. */

import { PLAYERS } from "../../../../machines/events.ts";
import { seededRandom } from "../../../rules/random.ts";
import { asksForFile, withOne, type Case, type GameCourse } from "../case.ts";
import { drawCase, withInvalidMoves } from "./draw-case.ts";
import { featuresOf } from "./features.ts";
import { endingsOf, menuPaths, topicOf, type Ending, type MenuPath } from "./graph-walks.ts";

/** Games drawn for each ending, of which those that test something new are kept. */
const DRAWS = 50;

const DRAW: Ending = { winner: null, isInLastRound: true };

export function eecs183Cases(course: GameCourse, seed: string): Case[] {
  const { rules } = course;
  const endings = endingsOf(rules);
  const draw = (path: MenuPath, topic: string, ending: Ending, round: number): Case => {
    const random = seededRandom(seed, "case", topic, path.menu.join(), topicOf(ending), round);
    return drawCase({ ...path, course, rules, topic, first: 0 }, ending, random, round === 0);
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
  const empty = kept.slice(0, 1).map(withEmptyFile);
  return [...ofMenu.map(answeringMenuAgain), ...kept, ...lacking, ...empty].sort(
    (a, b) => rank(a) - rank(b),
  );
}

/** One round is enough to show the grid. */
function withEmptyFile(test: Case): Case {
  const [file] = test.files;
  const files = withOne(test.files, 0, file && { ...file, ships: [], lastNewlines: 0 });
  const moves = [test.moves[0].slice(0, 1), test.moves[1].slice(0, 1)] as const;
  return { ...test, topic: "An empty file", files, moves };
}

/** The first case must suit any program, since it also finds out how the program begins. */
function rank(test: Case): number {
  const isSimplest =
    !test.opponent && !test.isOpen && PLAYERS.every((one) => asksForFile(test, one));
  return isSimplest ? test.menu.length : test.isOpen || test.isOptional ? 20 : 10;
}

/** Without a medium AI the menu comes back, and `4` quits. With one, it is only an invalid move. */
function answeringMenuAgain(test: Case): Case {
  if (test.opponent !== "medium") return test;
  return {
    ...test,
    isOptional: true,
    moves: [[{ word: "4", square: null }, ...test.moves[0]], test.moves[1]],
  };
}

function withNewFeatures(cases: readonly Case[]): Case[] {
  const seen = new Set<string>();
  return cases.filter((test) => {
    const before = seen.size;
    for (const feature of featuresOf(test)) seen.add(feature);
    return seen.size > before;
  });
}

/** Draws fleets, and moves that lead to a given ending. */

import {
  otherPlayer,
  PLAYERS,
  type Player,
  type RuleSet,
  type Ship,
  type Square,
} from "../../../../machines/events.ts";
import { UP_TO_FIVE } from "../../../rules/fleet.ts";
import { randomFleet } from "../../../rules/random-fleet.ts";
import { pick, shuffled, type Random } from "../../../rules/random.ts";
import { covers, reversed, shipSquares } from "../../../rules/ship.ts";
import { allSquares, formatSquare, isSameSquare, neighbours } from "../../../rules/square.ts";
import {
  fleetOf,
  withOne,
  type Case,
  type FleetFile,
  type GameCourse,
  type TypedMove,
} from "../case.ts";
import type { Ending } from "./graph-walks.ts";

export type Outline = Omit<Case, "files" | "moves">;

/** Whether a case gets some twist. Few get any one, so that one bug cannot hide all the others. */
type Twist = () => boolean;

/** A plain case has no twist at all. */
export function drawCase(outline: Outline, ending: Ending, random: Random, isPlain: boolean): Case {
  const { course, rules, opponent } = outline;
  const twist: Twist = () => !isPlain && course.isWordForWord && random.below(4) === 0;
  const files = [drawFile(course, random, twist), drawFile(course, random, twist)] as const;
  const test: Case = { ...outline, files, moves: [[], []] };
  if (!opponent) return test;

  const { winner, isInLastRound } = ending;
  const fleets = PLAYERS.map((player) => fleetOf(test, player) ?? files[player].ships);
  const squares = fleets.map((ships) => ships.flatMap(shipSquares));
  const needed = winner === null ? 0 : (squares[otherPlayer(winner)]?.length ?? 0);
  let rounds = isInLastRound
    ? rules.maxRounds
    : Math.min(needed + random.below(4), rules.maxRounds - 1);
  // A computer that cannot be told where to fire may need the whole board.
  if (winner === 1 && opponent !== "emulation")
    rounds = Math.min(rules.maxRounds, rules.size ** 2 - 1);

  const [own = [], other = []] = PLAYERS.map((player) => {
    const count = winner === 0 && player === 1 ? rounds - 1 : rounds;
    const enemy = otherPlayer(player);
    const target = { squares: squares[enemy] ?? [], listed: files[enemy].ships };
    const shots = drawShots(
      rules,
      target,
      { count, wins: winner === player, repeats: twist() },
      random,
    );
    return typeMoves(course, player, shots, random, twist);
  });
  const played: Case = { ...test, moves: [own, other] };
  return twist() ? withInvalidMoves(played, random) : played;
}

function drawFile({ rules, fileForm }: GameCourse, random: Random, twist: Twist): FleetFile {
  const lengths = shuffled(random, rules.fleet);
  const fleet = twist()
    ? lengths.slice(0, 1 + random.below(lengths.length - 1))
    : [...lengths, ...(twist() ? [UP_TO_FIVE.shortest, UP_TO_FIVE.shortest] : [])];
  const reverses = twist();
  const ships = (randomFleet({ ...rules, fleet }, random) ?? []).map((ship) =>
    reverses && random.below(3) > 0 ? reversed(ship) : ship,
  );
  const form = twist() ? "bare" : twist() ? "mixed" : fileForm;
  const lastNewlines = twist() ? 0 : twist() ? 2 : 1;
  return { ships, form, isLowerCase: twist(), isCrlf: twist(), lastNewlines };
}

interface Target {
  /** Those of the fleet, ship by ship. */
  readonly squares: readonly Square[];
  /** All the ships in its file, which may be more. */
  readonly listed: readonly Ship[];
}

/** A winner's last shot sinks the fleet. A loser sinks some ships, but never the last. */
function drawShots(
  { size }: RuleSet,
  target: Target,
  { count, wins, repeats }: { count: number; wins: boolean; repeats: boolean },
  random: Random,
): Square[] {
  const { squares, listed } = target;
  const isShip = (square: Square): boolean => squares.some((one) => isSameSquare(one, square));
  // Water where a wrong program may think there is a ship comes first.
  const isTempting = (square: Square): boolean =>
    [square, ...neighbours(size, square)].some((one) => listed.some((ship) => covers(ship, one))) ||
    neighbours(size, square).length === 2;
  const open = allSquares(size).filter((square) => !isShip(square));
  const water = shuffled(random, open);
  const misses = [...water.filter(isTempting), ...water.filter((square) => !isTempting(square))];

  const fewest = Math.max(0, count - misses.length);
  const most = Math.min(count, squares.length - 1);
  const loserHits = Math.max(fewest, most - random.below(most + 1) * random.below(2));
  const hits = shuffled(random, wins ? squares : squares.slice(0, loserHits));
  const last = wins ? hits.splice(-1) : [];
  const spare = count - hits.length - last.length;
  const repeated = repeats ? Math.min(3, hits.length > 0 ? spare : spare - 1) : 0;
  const shots = shuffled(random, [...hits, ...misses.slice(0, spare - Math.max(0, repeated))]);
  for (let again = 0; again < repeated; again++) {
    const at = random.below(shots.length);
    shots.splice(at + 1 + random.below(shots.length - at), 0, ...shots.slice(at, at + 1));
  }
  return [...shots, ...last];
}

export function plainMove(course: GameCourse, square: Square): TypedMove {
  return { word: course.moveWord(square), square };
}

function typeMoves(
  course: GameCourse,
  player: Player,
  shots: Square[],
  random: Random,
  twist: Twist,
): TypedMove[] {
  const [isLowerCase, hasBrackets] = [twist(), player === 1 && twist()];
  return shots.map((square) => {
    const word = hasBrackets ? formatSquare(course.rules, square) : course.moveWord(square);
    return { word: isLowerCase && random.below(4) > 0 ? word.toLowerCase() : word, square };
  });
}

export function withInvalidMoves(test: Case, random: Random): Case {
  const [moves] = test.moves;
  const invalid = (): TypedMove => ({ word: pick(random, test.course.invalidMoves), square: null });
  // Before a hit, it shows that an invalid move was taken even if the program names no square.
  const hits = moves.flatMap((move, at) => (isHit(test, move) ? at : []));
  const [once, twice] = [0, 1].map(() =>
    hits.length > 0 ? pick(random, hits) : random.below(moves.length),
  );
  const own = moves.flatMap((move, at) => [
    ...(at === once ? [invalid()] : []),
    ...(at === twice ? [invalid(), invalid()] : []),
    move,
  ]);
  return { ...test, moves: withOne(test.moves, 0, own) };
}

const isHit = (test: Case, { square }: TypedMove): boolean =>
  fleetOf(test, 1)?.some((ship) => square && covers(ship, square)) ?? false;

/** A game that the player wins, but with a second shot at a hit square in place of the last shot. */
export function withRepeatedHit(test: Case): Case {
  const moves = test.moves[0].slice(0, -1);
  const again = moves.filter((move) => isHit(test, move)).slice(0, 1);
  return { ...test, moves: withOne(test.moves, 0, [...moves, ...again]) };
}

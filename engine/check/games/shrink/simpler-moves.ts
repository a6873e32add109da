/** Cases like a given one, with fewer or plainer moves. */

import { otherPlayer, PLAYERS, type Player, type Square } from "../../../../machines/events.ts";
import { shipSquares } from "../../../rules/ship.ts";
import { allSquares, neighbours, squareIndex } from "../../../rules/square.ts";
import { isAtListedShip, squaresOf, withOne, type Case, type TypedMove } from "../case.ts";
import { plainMove } from "../cases/draw-case.ts";
import { movesUpTo, type CaseResult } from "../run-case.ts";

/** The squares where this player's shot would be a plain miss, those away from the edge first. */
export function freeWater(test: Case, player: Player): Square[] {
  const { size } = test.rules;
  const shot = new Set(squaresOf(test.moves[player]).map((square) => squareIndex(size, square)));
  return allSquares(size)
    .reverse()
    .filter((square) => !shot.has(squareIndex(size, square)))
    .filter((square) => !isAtListedShip(test, player, square))
    .sort((a, b) => neighbours(size, b).length - neighbours(size, a).length);
}

/** One side's moves replaced. The side that then has too few shots gets misses at the end. */
export function withMoves(test: Case, player: Player, own: readonly TypedMove[]): Case {
  const changed = { ...test, moves: withOne(test.moves, player, own) };
  if (test.opponent !== "emulation") return changed;
  const [shots = 0, replies = 0] = changed.moves.map((moves) => squaresOf(moves).length);
  const short: Player = shots < replies ? 0 : 1;
  const endsOnAShot = changed.moves[0].at(-1)?.square ? 1 : 0;
  const lacking = short === 0 ? replies - shots : shots - endsOnAShot - replies;
  const misses = freeWater(changed, short).slice(0, Math.max(0, lacking));
  const padded = [
    ...changed.moves[short],
    ...misses.map((square) => plainMove(test.course, square)),
  ];
  return { ...changed, moves: withOne(changed.moves, short, padded) };
}

/** No game at all, and the game cut at the step. A program may stop a move or two after it. */
export function cutShort(result: CaseResult, step: number): Case[] {
  const { test } = result;
  return [0, step, step + 1, step + 2].map((last) => {
    const [own, other] = movesUpTo(result, last);
    return { ...test, moves: [test.moves[0].slice(0, own), test.moves[1].slice(0, other)] };
  });
}

/** Each side winning as soon as it can, for a bug that any ending shows. */
export function withQuickWin(test: Case): Case[] {
  return PLAYERS.flatMap((player) => {
    const squares = test.files[otherPlayer(player)]?.ships.flatMap(shipSquares);
    const moves = squares?.map((square) => plainMove(test.course, square));
    const canSteer = player === 0 || test.opponent === "emulation";
    return moves && canSteer ? withMoves({ ...test, moves: [[], []] }, player, moves) : [];
  });
}

export function withFewerMoves(test: Case): Case[] {
  const isHit = (player: Player, { square }: TypedMove): boolean =>
    isAtListedShip(test, player, square);
  const keeping = (
    keeps: (move: TypedMove, player: Player, at: number, all: readonly TypedMove[]) => boolean,
  ): Case => {
    const [own = [], other = []] = PLAYERS.map((player) =>
      test.moves[player].filter((move, at, all) => keeps(move, player, at, all)),
    );
    return withMoves({ ...test, moves: [own, other] }, 0, own);
  };
  const isLast = (at: number, all: readonly TypedMove[]): boolean => at === all.length - 1;
  const bulk = [
    keeping((_, __, at, all) => isLast(at, all)),
    ...PLAYERS.map((one) => keeping((_, player, at, all) => player === one && isLast(at, all))),
    ...PLAYERS.map((one) => keeping((move, player) => player === one && isHit(player, move))),
    keeping((move, player, at, all) => isHit(player, move) || isLast(at, all)),
    keeping((move) => move.square !== null),
  ];
  // A move that goes alone is made up for by a miss, so both sides also lose one together.
  const singles = PLAYERS.flatMap((one) =>
    test.moves[one].flatMap((move, index) => {
      const spare = test.moves[otherPlayer(one)].findIndex(
        (other) => other.square && !isHit(otherPlayer(one), other),
      );
      const alone = keeping((_, player, at) => player !== one || at !== index);
      const paired = keeping((_, player, at) => at !== (player === one ? index : spare));
      return move.square && spare >= 0 ? [paired, alone] : [alone];
    }),
  );
  return [...bulk, ...singles];
}

export function withPlainerMoves(test: Case): Case[] {
  const { course } = test;
  return PLAYERS.flatMap((player) => {
    const moves = test.moves[player];
    const water = freeWater(test, player).map((square) => plainMove(course, square));
    const plain = moves.map((move) =>
      move.square ? plainMove(course, move.square) : { ...move, word: move.word.toUpperCase() },
    );
    const misses = moves.map((move, at) => (move.square && water[at]) ?? move);
    const each = (others: readonly TypedMove[]): TypedMove[][] =>
      others.map((other, at) => moves.with(at, other));
    return [misses, plain, ...each(misses), ...each(plain)].map((own) =>
      withMoves(test, player, own),
    );
  });
}

/** Chooses our next move in a conversation. */

import { otherPlayer, type Player, type Square } from "../../../machines/events.ts";
import { isSameSquare } from "../../rules/square.ts";
import type { TalkCase } from "./cases.ts";
import { aimAt, type ToldShot } from "./hidden-fleet.ts";
import type { OwnMove, Reply } from "./reply.ts";
import { countSquares, type Wording } from "./wording.ts";

type AnsweredMove = OwnMove & { readonly reply: Reply };

export function shotsOf(moves: readonly AnsweredMove[], player: Player): ToldShot[] {
  return moves.flatMap(({ square, isRepeat, reply, player: mover }) =>
    mover === player && square && !isRepeat && reply.own ? { ...reply.own, square } : [],
  );
}

/** Null to end the conversation. `named` is the player whom the prompt names. */
export function nextMove(
  wording: Wording,
  test: TalkCase,
  moves: readonly AnsweredMove[],
  named: Player | undefined,
): OwnMove | null {
  const last = moves.at(-1);
  if (test.badMove) return last ? null : { player: named ?? 0, square: null, isRepeat: false };
  const player = moverAfter(wording, last, named);
  const isLost = last && !last.isRepeat && !last.reply.own?.result;
  if (player === null || isLost) return null;

  const shots = shotsOf(moves, player);
  const hasShot = (square: Square): boolean =>
    shots.some((shot) => isSameSquare(shot.square, square));
  const isOver =
    last &&
    shotsOf(moves, last.player).filter(({ result }) => result === "hit").length >=
      countSquares(wording);
  if (isOver || shots.length > (wording.file.shots ?? Infinity)) return null;
  const repeat = player === 0 ? repeatDue(wording, test, moves, shots) : undefined;
  const square = test.script
    ? test.script[moves.length]
    : repeat !== undefined
      ? repeat
      : test.aims
        ? test.aims[player]?.find((one) => !hasShot(one))
        : aimAt(wording, shots, player === test.winner);
  return square ? { player, square, isRepeat: hasShot(square) } : null;
}

/** Null if there is no telling: a repeated shot may or may not have cost the turn. */
function moverAfter(
  { file }: Wording,
  last: AnsweredMove | undefined,
  named: Player | undefined,
): Player | null {
  if (file.opponent !== "human") return 0;
  if (named !== undefined || !last) return named ?? 0;
  if (last.isRepeat) return null;
  return file.turn === "until-miss" && last.reply.own?.result === "hit"
    ? last.player
    : otherPlayer(last.player);
}

/** The square to fire at again; null once the case has shown what it is for; else undefined. */
function repeatDue(
  wording: Wording,
  { repeatsAfter }: TalkCase,
  moves: readonly AnsweredMove[],
  shots: readonly ToldShot[],
): Square | null | undefined {
  const hits = shots.filter(({ result }) => result === "hit");
  const repeats = moves.filter(({ isRepeat }) => isRepeat).length;
  // Often enough to sink any ship, if each counted.
  if (repeatsAfter === "hit")
    return repeats < Math.max(2, ...wording.rules.fleet) - 1 ? hits[0]?.square : undefined;
  if (repeats > 0) return null;
  if (repeatsAfter === "sinking") return hits.find(({ sunk }) => sunk)?.square;
  return repeatsAfter === "last" && hits.length === countSquares(wording) - 1
    ? hits.at(-1)?.square
    : undefined;
}

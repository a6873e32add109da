/** What a program's reply to one move says: our result, the computer's shots, and the ending. */

import { otherPlayer, type Player, type Square } from "../../../machines/events.ts";
import type { Said } from "../../formats/printed/phrases.ts";
import { isSameSquare } from "../../rules/square.ts";
import { isPrompt, type Meaning, type Telling, type Wording } from "./wording.ts";

/** One shot, as far as it is told. */
export interface Told {
  /** Where it is told, as an offset in the conversation. */
  at: number;
  square?: Square;
  result?: "hit" | "miss";
  /** Whether it is a miss only because nothing was said. */
  isSilent?: true;
  isCalledRepeat?: true;
  sunk?: { readonly at: number; readonly name: string | undefined };
}

export interface Reply {
  readonly own: Told | null;
  /** Where our shot is given a second result that contradicts the first. */
  readonly secondAt: number | null;
  readonly computer: readonly Told[];
  /** The winner is null if the same words serve for both. */
  readonly ending: { readonly at: number; readonly winner: Player | null } | null;
}

/** A move of ours. It is irregular if the program is free to refuse it in silence. */
export interface OwnMove {
  readonly player: Player;
  readonly square: Square | null;
  readonly isRepeat: boolean;
}

const meant = ({ meanings }: Said<Meaning>, key: Telling["key"]): Telling["what"][] =>
  meanings.flatMap((meaning) => (!isPrompt(meaning) && meaning.key === key ? meaning.what : []));

const isEnding = (what: Telling["what"]): boolean => what === "won" || what === "lost";

/** Whether these words can be more of the same shot. */
function hasRoom(told: Told, what: Telling["what"], { square }: Said<Meaning>): boolean {
  if (square && told.square && !isSameSquare(square, told.square)) return false;
  if (what === "shot") return !told.square;
  if (what === "sunk") return !told.sunk && told.result !== "miss";
  if (what === "repeat") return !told.result && !told.sunk;
  return !told.result && !(told.sunk && what === "miss");
}

function add(told: Told, what: Telling["what"], { start, square, ship }: Said<Meaning>): void {
  told.square ??= square;
  if (what === "hit" || what === "miss") told.result = what;
  if (what === "sunk") told.sunk = { at: start, name: ship };
  if (what === "repeat") told.isCalledRepeat = true;
}

/** `move` is null for what comes before our first shot. `at` is where the reply begins. */
export function readReply(
  wording: Wording,
  move: OwnMove | null,
  all: readonly Said<Meaning>[],
  at: number,
): Reply {
  const { says = {}, computer: theirWords = {}, opponent } = wording.file;
  const isRegular = move !== null && move.square !== null && !move.isRepeat;
  const computer: Told[] = [];
  let [own, secondAt, isShared] = [null as Told | null, null as number | null, false];
  for (const said of all) {
    const [ours, theirs] = [
      meant(said, "says").find((what) => !isEnding(what)),
      meant(said, "computer")[0],
    ];
    const isElsewhere =
      theirs && said.square && move?.square && !isSameSquare(said.square, move.square);
    const mayBeOurs = move && ours && computer.length === 0 && !isElsewhere;
    if (mayBeOurs && (!own || hasRoom(own, ours, said))) {
      isShared ||= !own && theirs !== undefined;
      add((own ??= { at: said.start }), ours, said);
    } else if (theirs) {
      const last = computer.at(-1);
      if (!last || !hasRoom(last, theirs, said)) computer.push({ at: said.start });
      add(computer.at(-1) as Told, theirs, said);
    } else if (mayBeOurs && ours !== "repeat" && (ours === "miss") !== (own?.result === "miss")) {
      secondAt ??= said.start;
    }
  }
  // After a move that may have been refused, a lone result in shared words may be the computer's.
  if (own && !isRegular && isShared && computer.length === 0) {
    computer.push(own);
    own = null;
  }

  const ending = move && readEnding(move.player, all);
  const isComputerTold = computer.some(({ result, sunk }) => result ?? sunk);
  for (const told of [own ?? [], computer].flat()) if (told.sunk) told.result ??= "hit";
  if (theirWords.hit && !theirWords.miss)
    for (const told of computer)
      if (!told.result && !ending) Object.assign(told, { result: "miss", isSilent: true });
  if (isRegular && !own && ending?.winner === move.player) own = { at: ending.at, result: "hit" };
  if (isRegular && !own && says.hit && !says.miss && !ending)
    own = { at, result: "miss", isSilent: true };
  return {
    own,
    secondAt: opponent !== "computer" || isComputerTold ? secondAt : null,
    computer,
    ending,
  };
}

function readEnding(mover: Player, all: readonly Said<Meaning>[]): Reply["ending"] {
  const endings = all.filter((said) => meant(said, "says").some(isEnding));
  const winnersOf = (said: Said<Meaning>): Player[] => {
    const named = said.player ?? mover;
    return meant(said, "says")
      .filter(isEnding)
      .map((what) => (what === "won" ? named : otherPlayer(named)));
  };
  // Words that name the player say more than those that do not.
  const named = endings.filter(({ player }) => player !== undefined);
  const [winner = null, rival] = new Set((named.length > 0 ? named : endings).flatMap(winnersOf));
  return endings[0] ? { at: endings[0].start, winner: rival === undefined ? winner : null } : null;
}

/** Are the results of the shots at one fleet true? */

import type { Ship } from "../../../machines/events.ts";
import { writeSquare } from "../../formats/printed/phrases.ts";
import { emptyBoard, resolveShot, shipAt, type Mark } from "../../rules/board.ts";
import { isOnBoard, squareIndex } from "../../rules/square.ts";
import type { Check } from "../checks.ts";
import { countFitting, searchStandardFleet } from "../search-fleet.ts";
import { fleetClaimsOf, lengthNamed, type ToldShot } from "./hidden-fleet.ts";
import type { Wording } from "./wording.ts";

/** One place where a conversation breaks a rule. */
export interface TalkFault {
  readonly check: Check;
  /** Tells apart faults that must have different causes. It is the check unless given. */
  readonly subject?: string;
  readonly cause: string;
  readonly expected: string | null;
  /** An offset in the conversation. */
  readonly at: number;
  /** Set if it rests on words that were not found: where they would stand, and the keys for them. */
  readonly unsaid?: { readonly at: readonly number[]; readonly keys: string };
}

/** In hidden waters, chance decides which rule a miscount is first seen to break. */
export const HIDDEN = "hidden fleet";

export interface Waters {
  /** Null if it is hidden. */
  readonly fleet: readonly Ship[] | null;
  /** The first shot at each square, in order. */
  readonly shots: readonly ToldShot[];
  /** Who fires them, in words, and the key of the file that holds the words for their results. */
  readonly shooter: string;
  readonly key: "says" | "computer";
}

export const judgeWaters = (wording: Wording, waters: Waters): TalkFault | null =>
  waters.fleet ? judgeKnown(wording, waters) : judgeHidden(wording, waters);

function judgeKnown(wording: Wording, { fleet, shots, shooter, key }: Waters): TalkFault | null {
  const { rules, notation, file } = wording;
  const marks = new Array<Mark | null>(rules.size ** 2).fill(null);
  const board = { ...emptyBoard(rules.size), ships: fleet, marks };
  let afloat = fleet?.length ?? 0;
  for (const { square, result, sunk, isSilent, at } of shots) {
    const shot = `${shooter}'s shot at ${writeSquare(notation, square)}`;
    if (!isOnBoard(rules.size, square))
      return {
        check: "computer-shot",
        cause: `${shot} is off the board`,
        expected: "(a square of the board)",
        at,
      };
    const [truth, ship] = [resolveShot(board, square), shipAt(board, square)];
    marks[squareIndex(rules.size, square)] = ship ? "hit" : "miss";
    const which =
      ship &&
      `the ship from ${writeSquare(notation, ship.start)} to ${writeSquare(notation, ship.end)}`;
    if (result && (result === "hit") !== Boolean(ship)) {
      const cause = `${shot} is ${isSilent ? "not called a hit" : `called a ${result}`}, but ${which ?? "no ship"} lies there`;
      const unsaid = isSilent && { at: [at], keys: `${key}.hit or ${key}.sunk` };
      return { check: "result", cause, expected: ship ? "(a hit)" : "(a miss)", at, unsaid };
    }
    const sinks = truth.result === "sunk";
    if (sunk && !sinks)
      return {
        check: "sinking",
        cause: `${shot} is said to sink a ship, but ${which} is still afloat`,
        expected: "(a hit, and no sinking)",
        at: sunk.at,
      };
    // The words that end the game may stand for the last sinking.
    if (sinks && --afloat > 0 && !sunk && file[key]?.sunk) {
      const cause = `${shot} sinks ${which}, but no sinking is announced`;
      return {
        check: "sinking",
        cause,
        expected: "(a sinking)",
        at,
        unsaid: { at: [at], keys: `${key}.sunk` },
      };
    }
    const named = lengthNamed(wording, sunk?.name);
    if (sunk && named && named !== truth.length) {
      const cause = `${shot} sinks a ship of ${truth.length} squares, but it is called the ${sunk.name}, which has ${named}`;
      return {
        check: "ship-name",
        cause,
        expected: `(a ship of ${truth.length} squares)`,
        at: sunk.at,
      };
    }
  }
  return null;
}

/** The first shot after which no fleet fits. What must be ignored for one to fit names the rule. */
function judgeHidden(wording: Wording, { shots, shooter, key }: Waters): TalkFault | null {
  const { rules, notation, file } = wording;
  const told = file[key]?.sunk ? "names" : "nothing";
  const fits = (
    count: number,
    belief: Parameters<typeof fleetClaimsOf>[2],
    contact = rules.contact,
  ): boolean =>
    searchStandardFleet(
      { ...rules, contact },
      fleetClaimsOf(wording, shots.slice(0, count), belief),
    ) !== "none";
  if (fits(shots.length, told)) return null;
  const count = 1 + countFitting(shots.length, (some) => fits(some, told));

  const { square, at } = shots[count - 1] as ToldShot;
  const after = `after ${shooter}'s shot at ${writeSquare(notation, square)}`;
  const fleet = `no fleet of ${rules.fleet.join(", ")}`;
  const before = shots.slice(0, count);
  const silent = before.filter(({ isSilent }) => isSilent).map((shot) => shot.at);
  const plainHits = before
    .filter(({ result, sunk }) => result === "hit" && !sunk)
    .map((shot) => shot.at);
  const fault = {
    subject: HIDDEN,
    expected: null,
    at,
    unsaid: { at: silent, keys: `${key}.hit or ${key}.sunk` },
  };
  if (fits(count, told, "any"))
    return {
      ...fault,
      check: "fleet",
      cause: `${after}, the results fit only a fleet whose ships touch`,
    };
  if (told === "names" && fits(shots.length, "sinkings"))
    return {
      ...fault,
      check: "ship-name",
      subject: undefined,
      cause: `${after}, ${fleet} fits the names of the ships that sank`,
    };
  if (told === "names" && fits(shots.length, "nothing")) {
    const unsaid = { at: [...silent, ...plainHits], keys: `${key}.sunk` };
    return {
      ...fault,
      check: "sinking",
      cause: `${after}, ${fleet} fits the sinkings that were announced`,
      unsaid,
    };
  }
  const cause = `${after}, ${fleet} fits the ${told === "names" ? "hits, misses and sinkings" : "hits and misses"} so far`;
  return { ...fault, check: "result", cause };
}

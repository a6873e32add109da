/** Holds the shots and the ending of a conversation against the rules. */

import { otherPlayer, PLAYERS, type Player } from "../../../machines/events.ts";
import { writeSquare } from "../../formats/printed/phrases.ts";
import { covers } from "../../rules/ship.ts";
import { isSameSquare } from "../../rules/square.ts";
import { plural } from "../../text/figures.ts";
import { firstOfEach } from "../../system/groups.ts";
import type { ToldShot } from "./hidden-fleet.ts";
import { HIDDEN, judgeWaters, type TalkFault, type Waters } from "./judge-waters.ts";
import { shotsOf } from "./next-move.ts";
import type { Told } from "./reply.ts";
import type { Exchange, Talk } from "./talk.ts";
import { countSquares, type Wording } from "./wording.ts";

export function nameOf({ file }: Wording, player: Player): string {
  if (file.opponent === "human") return `player ${player + 1}`;
  return player === 0 ? "the player" : "the computer";
}

export const computerShots = ({ opening, exchanges }: Talk): Told[] =>
  [opening, ...exchanges.map(({ reply }) => reply)].flatMap(({ computer }) => computer);

/** Whether the computer was heard to fire after each of our misses. */
function isComputerHeard({ file }: Wording, { exchanges }: Talk): boolean {
  const misses = exchanges
    .slice(0, -1)
    .filter(({ isRepeat, reply }) => !isRepeat && reply.own?.result === "miss");
  return (
    file.opponent === "computer" &&
    exchanges.some(({ reply }) => reply.computer.length > 0) &&
    misses.every(({ reply }) => reply.computer.length > 0)
  );
}

/** The waters that each player fires at. Null where too little is told to judge them. */
export function watersOf(wording: Wording, talk: Talk): (Waters | null)[] {
  const told = computerShots(talk);
  const aimed = told.filter((shot): shot is ToldShot => shot.square !== undefined);
  const fresh = firstOfEach(aimed, ({ square }) => `${square.row},${square.col}`);
  const isWhole =
    isComputerHeard(wording, talk) &&
    told.every(({ square, result }) =>
      talk.test.fleets[0] ? square || result === "miss" : square ? result : result === "miss",
    );
  return PLAYERS.map((player) => {
    const waters = {
      fleet: talk.test.fleets[otherPlayer(player)] ?? null,
      shooter: nameOf(wording, player),
    };
    if (player === 0 || wording.file.opponent === "human")
      return { ...waters, shots: shotsOf(talk.exchanges, player), key: "says" };
    return isWhole ? { ...waters, shots: fresh, key: "computer" } : null;
  });
}

/** How many squares have been hit before this offset. */
function countHits({ fleet, shots }: Waters, before: number): number {
  const isHit = ({ square, result }: ToldShot): boolean =>
    fleet ? fleet.some((ship) => covers(ship, square)) : result === "hit";
  return shots.filter((shot) => shot.at < before && isHit(shot)).length;
}

/** Faults that leave the game as it was, and then the first that does not. */
export function judgeGame(wording: Wording, talk: Talk): TalkFault[] {
  const waters = watersOf(wording, talk);
  const all = [
    ...waters.map((one) => one && judgeWaters(wording, one)),
    ...talk.exchanges.flatMap((exchange, at) => [
      judgeShot(wording, exchange, talk.exchanges[at - 1]),
      judgeEnding(wording, talk, waters, at),
    ]),
  ];
  const [first] = all.filter((fault) => fault !== null).sort((a, b) => a.at - b.at);
  const twice = talk.exchanges.find(({ reply }) => reply.secondAt !== null);
  const at = twice?.reply.secondAt ?? Infinity;
  if (!twice?.square || at > (first?.at ?? Infinity)) return first ? [first] : [];
  const result = twice.reply.own?.result;
  const cause = `the shot at ${writeSquare(wording.notation, twice.square)} is called a ${result}, and then a ${result === "hit" ? "miss" : "hit"} too`;
  return [
    { check: "result-twice", cause, expected: "(one result)", at },
    ...(first ? [first] : []),
  ];
}

function judgeShot(
  wording: Wording,
  exchange: Exchange,
  before: Exchange | undefined,
): TalkFault | null {
  const { player, square, isRepeat, reply } = exchange;
  const { own, ending } = reply;
  if (!square) return null;
  const place = writeSquare(wording.notation, square);
  const hasMissed = before && !before.isRepeat && before.reply.own?.result === "miss";
  if (wording.file.opponent === "human" && hasMissed && before.player === player) {
    const cause = `${nameOf(wording, player)} misses, yet is asked for the next shot too`;
    return {
      check: "turn-order",
      cause,
      expected: `(a prompt for ${nameOf(wording, otherPlayer(player))})`,
      at: exchange.at - 1,
    };
  }
  if (isRepeat && (own?.sunk || ending?.winner === player)) {
    const cause = `a second shot at ${place} ${own?.sunk ? "sinks a ship" : "wins the game"}`;
    return {
      check: "repeat",
      cause,
      expected: "(a refusal, a hit or a miss)",
      at: own?.sunk?.at ?? ending?.at ?? 0,
    };
  }
  if (own?.square && !isSameSquare(own.square, square)) {
    const cause = `the move is ${place}, but the shot is said to fall at ${writeSquare(wording.notation, own.square)}`;
    return { check: "square", cause, expected: `(a shot at ${place})`, at: own.at };
  }
  if (own?.isCalledRepeat && !isRepeat && !own.result)
    return {
      check: "valid-move",
      cause: `the first shot at ${place} is called a repeat`,
      expected: "(a hit or a miss)",
      at: own.at,
    };
  return null;
}

/** How many squares the computer has still to hit, at the least, where its squares are not told. */
function computersLeast(wording: Wording, talk: Talk): number {
  const mayHaveHit = computerShots(talk).filter(({ result }) => result !== "miss").length;
  return isComputerHeard(wording, talk) ? countSquares(wording) - mayHaveHit : 0;
}

/** After the exchange with this index, is the game over, and does the program say so? */
function judgeEnding(
  wording: Wording,
  talk: Talk,
  waters: readonly (Waters | null)[],
  index: number,
): TalkFault | null {
  const { exchanges, text, end, run } = talk;
  const { player, reply, at: from } = exchanges[index] as Exchange;
  const until = exchanges[index + 1]?.at ?? text.length + 1;
  const left = waters.map((one) => one && countSquares(wording) - countHits(one, until));
  const ownShots = exchanges.slice(0, index + 1).filter((one) => one.player === 0);
  const limit = wording.file.shots ?? Infinity;
  const sinker = [player, otherPlayer(player)].find((one) => left[one] === 0);
  const isOutOfShots = ownShots.filter(({ isRepeat }) => !isRepeat).length >= limit;
  const winner = sinker ?? (isOutOfShots ? 1 : undefined);
  const { ending } = reply;
  const isAskedOn = index + 1 < exchanges.length || end === "asks-for-shot";
  const silent = (waters[player]?.shots ?? [])
    .filter(({ isSilent }) => isSilent)
    .map(({ at }) => at);

  if (winner === undefined) {
    if (!ending || (ending.winner !== player && ownShots.length >= limit)) return null;
    const said = ending.winner ?? (wording.file.opponent === "computer" ? 1 : player);
    const atLeast = left[said] ?? computersLeast(wording, talk);
    const isComputers = said === 1 && wording.file.opponent === "computer";
    // The ending may stand for the computer's last shot.
    if (atLeast <= Number(isComputers && reply.computer.length === 0)) return null;
    const isHidden = waters[said]?.fleet === null;
    const [name, total] = [nameOf(wording, said), countSquares(wording)];
    const cause = isHidden
      ? `the game is ended when ${name} has hit ${total - atLeast} of ${total} squares, so it ends early, or its hidden ships overlap or are too few`
      : `the game is ended while ${name} has ${plural(atLeast, "square")} still to hit`;
    return {
      check: "early-end",
      subject: isHidden && !talk.test.repeatsAfter ? HIDDEN : undefined,
      cause,
      expected: "(the game goes on)",
      at: ending.at,
      unsaid: { at: silent, keys: "says.hit or says.sunk" },
    };
  }

  const why =
    sinker === undefined
      ? `the player has used all ${limit} shots`
      : `${nameOf(wording, winner)} has sunk the last ship`;
  const check = sinker === undefined ? "round-limit" : "late-end";
  const isLoss = winner === 1 && wording.file.opponent !== "human";
  const expected = isLoss ? "(the player loses)" : `(${nameOf(wording, winner)} wins)`;
  const unsaid = { at: [from], keys: isLoss ? "says.lost" : "says.won" };
  if (ending && ending.winner !== null && ending.winner !== winner)
    return {
      check: "winner",
      cause: `${why}, but the other side is said to win`,
      expected,
      at: ending.at,
    };
  const [afterwards] = sinker === 0 ? reply.computer : [];
  if (afterwards)
    return { check, cause: `${why}, yet the computer fires again`, expected, at: afterwards.at };
  const at = text.slice(0, until).trimEnd().length - 1;
  if (isAskedOn) return { check, cause: `${why}, yet another shot is asked for`, expected, at };
  if (ending || run.end !== "exited" || run.crash) return null;
  return {
    check: "winner",
    cause: `${why}, and the program ends without saying who won`,
    expected,
    at,
    unsaid,
  };
}

/** What a conversation shows: faults, or else words that the course file does not cover. */

import { gistOf, linesOf, type PrintedLine } from "../../formats/printed/claims.ts";
import { writeSquare } from "../../formats/printed/phrases.ts";
import { quote } from "../../text/quoting.ts";
import type { Problem } from "../course.ts";
import { stoppageOf } from "../stoppage.ts";
import { judgeGame } from "./judge-game.ts";
import type { TalkFault } from "./judge-waters.ts";
import type { Exchange, Talk } from "./talk.ts";
import { missingKeys, type Wording } from "./wording.ts";

export interface Judgement {
  readonly faults: readonly TalkFault[];
  readonly unread: Problem | null;
}

/** What earlier conversations have shown. */
export interface Known {
  readonly timeout: number;
  /** Whether the file has carried the program through its first shots. */
  readonly hasOpened: boolean;
  /** The gists of the lines with which it refuses a bad move. */
  readonly refusals: ReadonlySet<string>;
}

const LAST_LINES = 8;
const SOUND: Judgement = { faults: [], unread: null };

const faulty = (fault: TalkFault): Judgement => ({ faults: [fault], unread: null });

function unread({ text }: Talk, message: string, until = text.length): Judgement {
  const lastLines = text
    .slice(Math.max(0, until - 5000), until)
    .split("\n")
    // A board would push out the words that matter. Our own lines are short.
    .filter((line) => gistOf(line) || /^\S.{0,11}$/.test(line));
  return {
    faults: [],
    unread: { kind: "unread", message, lastLines: lastLines.slice(-LAST_LINES) },
  };
}

const endOf = ({ exchanges, text }: Talk, exchange: Exchange): number =>
  exchanges[exchanges.indexOf(exchange) + 1]?.at ?? text.length;

/** The lines with words in them, less the move that we typed. */
const linesIn = (talk: Talk, exchange: Exchange): PrintedLine[] =>
  linesOf(talk.text, talk.text.indexOf("\n", exchange.at), endOf(talk, exchange)).filter(
    ({ text }) => gistOf(text),
  );

/**
 * The lines of a reply that may say what we did not find in it. A line says nothing new if it is a
 * prompt or the computer's, if it stands before the first shot or beside a miss, or if most replies
 * with the same result have it.
 */
export function strangeLines(talk: Talk, exchange: Exchange): PrintedLine[] {
  const { text, exchanges } = talk;
  const gists = (lines: readonly PrintedLine[]): string[] => lines.map((line) => gistOf(line.text));
  const readingOf = ({ reply: { own } }: Exchange): string =>
    `${own?.result} ${own?.isSilent} ${Boolean(own?.sunk)}`;
  const others = exchanges.filter((one) => one !== exchange && !one.isRepeat);
  const usual = new Set([
    ...gists(linesOf(text, 0, exchanges[0]?.at)),
    ...others.flatMap((one) =>
      one.reply.own?.result === "miss" && !one.reply.own.isSilent ? gists(linesIn(talk, one)) : [],
    ),
  ]);
  const alike = others
    .filter((one) => readingOf(one) === readingOf(exchange))
    .map((one) => gists(linesIn(talk, one)));
  const isUsual = (gist: string): boolean =>
    usual.has(gist) || 2 * alike.filter((all) => all.includes(gist)).length > alike.length;
  const isExplained = ({ at, text: line }: PrintedLine): boolean =>
    exchange.said.some(({ start, end, meanings }) => {
      const isAll = gistOf(line) === gistOf(text.slice(start, end));
      return (
        start < at + line.length &&
        end > at &&
        (isAll || meanings.every(({ key }) => key !== "says"))
      );
    });
  return linesIn(talk, exchange).filter(
    (line) => !isUsual(gistOf(line.text)) && !isExplained(line),
  );
}

export function judgeTalk(wording: Wording, talk: Talk, known: Known): Judgement {
  const { test, end, exchanges } = talk;
  if (end === "ended" && talk.run.end === "stopped") return SOUND;
  if (end === "needs-keys")
    return unread(talk, `to answer this, the course file needs ${missingKeys(wording).join(", ")}`);
  if (end === "asks-endlessly")
    return unread(talk, 'it asks this again and again; mend the reply under "answer"');
  if (end === "asks-too-soon")
    return unread(
      talk,
      `it asks for a shot after ${talk.shipsTyped} ships; mend "ships" or "opponent"`,
    );
  if (exchanges.length === 0) return judgeSetup(wording, talk, known);
  if (test.badMove) return judgeBadMove(talk, known);
  if (!known.hasOpened) return judgeOpening(wording, talk, known);

  const faults = judgeGame(wording, talk);
  const { at = [], keys = "" } = faults.at(-1)?.unsaid ?? {};
  const isDoubted = (one: Exchange): boolean =>
    at.some((offset) => offset >= one.at && offset < endOf(talk, one));
  for (const exchange of exchanges.filter(isDoubted)) {
    const [line] = strangeLines(talk, exchange);
    if (line)
      return unread(
        talk,
        `the course file does not cover ${quote(line.text)}; it may belong under ${keys}`,
        line.at + line.text.length,
      );
  }
  if (faults.some(({ check }) => check !== "result-twice")) return { faults, unread: null };
  const rest = judgeLastReply(wording, talk, known);
  return { ...rest, faults: [...faults, ...rest.faults] };
}

/** A crash, a hang or a flood, after `what`. */
function stoppage(
  talk: Talk,
  { timeout }: Known,
  what: string,
  subject?: string,
): Judgement | null {
  const found = stoppageOf(talk.run, timeout, true);
  if (!found) return null;
  const at = talk.run.end === "flooded" ? talk.lastAt : Math.max(0, talk.lastAt - 1);
  return faulty({
    check: found.check,
    subject,
    cause: `${what} ${found.cause}`,
    expected: null,
    at,
  });
}

const howItEnds = ({ run }: Talk, { timeout }: Known): string =>
  stoppageOf(run, timeout, true)?.cause ?? "the program ends";

const AT_A_PROMPT =
  'it waits at a prompt that the course file does not cover; add its words to "answer" (a fixed reply), "place" (a ship) or "fire" (a shot)';

function judgeSetup(wording: Wording, talk: Talk, known: Known): Judgement {
  const { test, end, text, typed, shipsTyped } = talk;
  const { lastShip } = test;
  const isAtLastShip = shipsTyped === test.fleets.flat().length;
  const ship = `the ship on ${lastShip?.squares.map((one) => writeSquare(wording.notation, one)).join(", ")}`;
  const at = text.trimEnd().length - 1;
  if (lastShip?.flaw && isAtLastShip) {
    const [subject, what] = [`ship ${lastShip.flaw.split(" ")[0]}`, `${ship} ${lastShip.flaw}`];
    const cause = `${what}, yet the program goes on to the first shot without asking for another`;
    if (end === "asks-for-shot")
      return faulty({ check: "invalid-ship", subject, cause, expected: "(a refusal)", at });
    return stoppage(talk, known, `${what}, and`, subject) ?? SOUND;
  }
  if (end === "asks-for-shot" || test.mayBeRefused) return SOUND;
  if (known.hasOpened && shipsTyped > 0) {
    const what = lastShip && isAtLastShip ? `${ship} is legal` : "these ships are legal";
    const stopped = end === "ended" && stoppage(talk, known, `${what}, but`, "valid-ship");
    const cause = `${what}, but the program does not go on to the first shot`;
    return stopped || faulty({ check: "valid-ship", cause, expected: "(the game begins)", at });
  }
  if (end === "asks-again")
    return unread(
      talk,
      `it asks for more after ${shipsTyped} ships; mend "ships", "directions" or the reply under "place". If those are right, perhaps it refuses a legal fleet`,
    );
  if (end !== "ended" && text.trim() === "")
    return unread(
      talk,
      `it printed nothing in ${known.timeout} ms (--timeout). On a pipe, C holds its prompts back: check its folder instead, or have it call fflush(stdout)`,
    );
  if (end !== "ended") return unread(talk, AT_A_PROMPT);
  const reply = typed.at(-1);
  const advice =
    reply === undefined ? "" : `; mend the reply ${quote(reply)}, if that is not what it asked for`;
  return unread(talk, `${howItEnds(talk, known)} before the first shot${advice}`);
}

function judgeBadMove(talk: Talk, known: Known): Judgement {
  const { flaw } = talk.test.badMove ?? {};
  const typed = talk.exchanges[0]?.words.join(", ") ?? "";
  const [subject, what] = [`move ${flaw}`, `the move ${quote(typed)} ${flaw}`];
  const own = talk.exchanges[0]?.reply.own;
  const ended = stoppage(talk, known, `${what}, and`, subject);
  if (ended || !own?.result) return ended ?? SOUND;
  const cause = `${what}, but is taken as a shot`;
  return faulty({ check: "invalid-move", subject, cause, expected: "(a refusal)", at: own.at });
}

/** Until two shots have had their results, whatever goes wrong may be the file's fault. */
function judgeOpening(wording: Wording, talk: Talk, known: Known): Judgement {
  const { exchanges, end } = talk;
  const { opponent, computer = {} } = wording.file;
  const twice = exchanges.find(
    ({ said }) =>
      said.filter(({ meanings }) =>
        meanings.some((one) => "what" in one && /hit|miss/.test(one.what)),
      ).length > 1,
  );
  if (twice && opponent === "computer" && Object.keys(computer).length === 0)
    return unread(
      talk,
      "the computer's results are in the same words as the player's; add computer.shot, computer.hit and computer.miss",
      endOf(talk, twice),
    );
  if (exchanges.filter(({ reply }) => reply.own?.result).length >= 2 || end === "said-so")
    return SOUND;
  const last = exchanges.at(-1) as Exchange;
  if (end === "ended")
    return unread(
      talk,
      `${howItEnds(talk, known)} at its first shots; mend the reply under "fire", if that is not what it asked for`,
    );
  return last.reply.own?.result ? unread(talk, AT_A_PROMPT) : resultUnread(talk, last);
}

function resultUnread(talk: Talk, exchange: Exchange): Judgement {
  const [line] = strangeLines(talk, exchange);
  const words = line ? `, such as ${quote(line.text)},` : "";
  const message = `its reply to a shot${words} is not covered by the course file; add it to says.hit, says.miss or says.sunk, or if it is a refusal, mend "square", "rows", "columns" or "fire"`;
  return unread(
    talk,
    message,
    line && Math.min(endOf(talk, exchange), nthLineEnd(talk.text, line.at, LAST_LINES / 2)),
  );
}

function nthLineEnd(text: string, from: number, count: number): number {
  const last = linesOf(text, from, from + 5000)
    .slice(0, count)
    .at(-1);
  return last ? last.at + last.text.length : text.length;
}

/** Why a game with no fault so far has come to an end. */
function judgeLastReply(wording: Wording, talk: Talk, known: Known): Judgement {
  const { exchanges, end, run, text } = talk;
  const last = exchanges.at(-1) as Exchange;
  const { own, ending } = last.reply;
  const move = last.square && writeSquare(wording.notation, last.square);
  const after = `after ${last.isRepeat ? "a second" : "the"} shot at ${move},`;
  const strange = strangeLines(talk, last);
  if (ending) {
    if (wording.file.opponent === "none" && ending.winner === 1 && !wording.file.shots)
      return unread(
        talk,
        'the player has lost, so the course file needs "shots": how many the player has',
      );
    const hasFailed = run.crash !== null || run.end === "flooded";
    return (hasFailed && stoppage(talk, known, "when the game is over,")) || SOUND;
  }
  const hasDied =
    run.crash !== null || run.end === "flooded" || stoppageOf(run, 0, true)?.check === "crash";
  if (hasDied || (end === "silent" && strange.length === 0))
    return stoppage(talk, known, after) ?? SOUND;
  if (last.isRepeat && end !== "ended") return SOUND;

  const refusal = strange.find((line) => known.refusals.has(gistOf(line.text)));
  if (refusal && (!own?.result || own.isSilent)) {
    const cause = `the move ${move} is valid, but is refused in the words for a bad one`;
    return faulty({ check: "valid-move", cause, expected: "(a hit or a miss)", at: refusal.at });
  }
  if (end === "ended") {
    const line = strange.at(-1);
    if (line)
      return unread(
        talk,
        `it ends with ${quote(line.text)}, which the course file does not cover; it may belong under says.won or says.lost`,
      );
    const cause = `${after} the program ends, though the game is not over`;
    return faulty({
      check: "early-end",
      cause,
      expected: "(the game goes on)",
      at: text.trimEnd().length - 1,
    });
  }
  if (own?.result)
    return end === "asks-for-shot"
      ? SOUND
      : unread(talk, `${AT_A_PROMPT}, or if the game is over, its words to says.won or says.lost`);
  if (strange.length > 0 || end !== "asks-for-shot") return resultUnread(talk, last);
  return faulty({
    check: "result",
    cause: `the shot at ${move} gets no result`,
    expected: "(a hit or a miss)",
    at: talk.lastAt,
  });
}

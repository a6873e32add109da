/** Walks a printed game and its reference side by side, and lists where they part. */

import {
  claimsOf,
  gistOf,
  linesOf,
  squeeze,
  type Claim,
  type PrintedLine,
} from "../../../formats/printed/claims.ts";
import { squarePattern } from "../../../rules/square.ts";
import { quote } from "../../../text/quoting.ts";
import {
  describeClaim,
  type Comparison,
  type GameFault,
  type Mismatch,
  type Moment,
} from "./comparison.ts";
import { judgeFact, judgeQueue, winnerUnread } from "./judge-fact.ts";
import { pickBoard } from "./judge-grid.ts";
import { judgeOrder, type Fork } from "./judge-order.ts";
import { judgeWording, lineUp } from "./judge-wording.ts";

/** Enough claims to see whose move comes next. */
const LOOK_AHEAD = 6;
const A_SQUARE = new RegExp(String.raw`\b${squarePattern("[, ]{0,2}")}`, "i");

export interface RefereeResult {
  /** The first of each kind, in order. The last may have ended the comparison. */
  readonly faults: readonly GameFault[];
  /** The last step that was judged. */
  readonly step: number;
  /** How many of the reference's claims were judged. */
  readonly reached: number;
  /** Whether the comparison got to the end of the reference. */
  readonly isWhole: boolean;
  /** The claims on which the two agreed, as [due, shown]. */
  readonly pairs: readonly (readonly [Claim, Claim])[];
}

export function referee(comparison: Comparison): RefereeResult {
  return new Walk(comparison).run();
}

export const keyOf = ({ check, subject }: Mismatch): string => `${check} ${subject}`;

class Walk {
  private readonly faults = new Map<string, GameFault>();
  private readonly pairs: [Claim, Claim][] = [];
  /** The gists of lines that stood beside true claims, and so tell nothing of the game. */
  private readonly routine = new Set<string>();
  private dueIndex = 0;
  private shownIndex = 0;
  /** The first printed claim since the last event on which the two agreed. */
  private sinceIndex = 0;
  private step: number;
  /** After a claim is skipped, the text before the next two is not the same text. */
  private hasSkipped = false;

  constructor(private readonly comparison: Comparison) {
    this.step =
      comparison.reference.events.findLast(({ type }) => type === "fleet.placed")?.seq ?? 0;
  }

  run(): RefereeResult {
    while (this.advance());
    const { reference, knowsInput } = this.comparison;
    const { step, pairs, dueIndex: reached } = this;
    const isWhole = reference.claims.length - reached <= (reference.isCut && knowsInput ? 1 : 0);
    return { faults: [...this.faults.values()], step, reached, isWhole, pairs };
  }

  /** False once no more can be judged. */
  private advance(): boolean {
    const { reference, printed, isWordForWord, knowsInput } = this.comparison;
    const [due, shown] = [reference.claims[this.dueIndex], printed.claims[this.shownIndex]];
    // What a program does once its input has ended is its own affair.
    if (!due || !shown || (due.kind === "end" && reference.isCut && knowsInput)) return false;
    if (!isWordForWord && due.kind === "grid" && due.owner === null)
      return this.findBoard(due, shown);
    if (!isWordForWord && this.skipFreeText(due, shown)) return true;
    if (this.isCutShort(due, shown))
      return this.part(due, { ...shown, kind: "end", start: shown.end });
    return isSameKind(due, shown) ? this.agree(due, shown) : this.part(due, shown);
  }

  /** Where the wording is free, so are prompts, and boards beyond those that are due. */
  private skipFreeText(due: Claim, shown: Claim): boolean {
    const isOver = this.moment().state.outcome !== null;
    const isPromptFree = !isOver || due.kind === "sinking" || due.kind === "end";
    if (due.kind === "prompt" || due.kind === "farewell") this.dueIndex++;
    else if (shown.kind === "prompt" && isPromptFree) this.shownIndex++;
    else if (shown.kind === "grid" && due.kind !== "grid") this.shownIndex++;
    else return false;
    return true;
  }

  /** A board may be drawn in a way that we cannot read, so one that is not found is no fault. */
  private findBoard(due: Claim<"grid">, shown: Claim): boolean {
    const rest = this.comparison.printed.claims.slice(this.shownIndex, this.shownIndex + 50);
    const until = rest.findIndex(({ kind }) => kind !== "grid" && kind !== "prompt");
    const board = pickBoard(this.moment(), due, claimsOf(rest.slice(0, until), "grid"));
    const cause =
      "a tracking board is due before each shot, but some were not found as ten rows of o, M and H, and so were not checked";
    const mismatch = board && judgeFact(this.moment(), due, board);
    if (mismatch) this.note(mismatch, due, board);
    if (!board && rest[until]?.kind === "shot")
      this.note({ check: "board-unread", cause }, due, shown);
    this.dueIndex++;
    return true;
  }

  /** Output that is stopped may end in the middle of a claim. */
  private isCutShort(due: Claim, shown: Claim): boolean {
    const { printed, reference, isWordForWord, knowsInput } = this.comparison;
    if (printed.claims[this.shownIndex + 1]?.kind !== "end") return false;
    const rest = squeeze(printed.text.slice(shown.start, shown.end + 1000));
    const whole = squeeze(reference.text.slice(due.start, due.end));
    return (isWordForWord || !knowsInput) && rest.length < whole.length && whole.startsWith(rest);
  }

  /** A result with no square is matched by counting, which a round that was not read would upset. */
  private findLostRound(shown: Claim): Mismatch | null {
    const { printed, reference } = this.comparison;
    const prompts = claimsOf(printed.claims.slice(this.sinceIndex, this.shownIndex), "prompt");
    const wasRefused = reference.events[this.dueStep() - 1]?.type === "move.refused";
    if (shown.kind !== "shot" || !shown.isSquareAssumed || prompts.length < 2 || wasRefused)
      return null;
    const cause = "it asks for a move twice, and no shot is understood in between";
    return { check: "unread", subject: "1", cause, at: prompts[0]?.end };
  }

  private agree(due: Claim, shown: Claim): boolean {
    this.step = this.dueStep();
    const moment = this.moment();
    const fact = this.findLostRound(shown) ?? judgeFact(moment, due, shown);
    if (fact && !this.note(fact, due, shown)) return false;
    const queue = shown.kind === "shot" && judgeQueue(moment, shown);
    if (queue && !this.note(queue, due, shown)) return false;
    if (!moment.isWordForWord) this.learn(this.unclaimedLines());
    else if (!fact && !this.hasSkipped) {
      for (const mismatch of judgeWording(moment, due, shown, this.pairs.at(-1)?.[0])) {
        this.note(mismatch, due, shown);
        if (mismatch.check === "extra-text") this.learn(lineUp(moment, due, shown).extra);
      }
    }
    this.pairs.push([due, shown]);
    this.hasSkipped = false;
    this.dueIndex++;
    this.sinceIndex = ++this.shownIndex;
    return true;
  }

  private part(due: Claim, shown: Claim): boolean {
    const { reference, printed, isWordForWord } = this.comparison;
    const fork: Fork = {
      due: [due, ...this.ahead(reference.claims, this.dueIndex + 1)],
      shown: [shown, ...this.ahead(printed.claims, this.shownIndex + 1)],
      agreed: this.pairs.at(-1)?.[0],
      next: this.moment(this.dueStep()),
    };
    const moment = this.moment();
    const doubt = isWordForWord ? this.findRewording(fork) : this.findUnread(fork);
    const found = doubt ?? judgeOrder(moment, fork);
    if (found.isOfDueStep) this.step = this.dueStep();
    // A grid or a menu begins at its title, which lies before the claim itself.
    const lines = isWordForWord ? lineUp(moment, due, shown) : null;
    const hasTitle = ["grid", "menu", "farewell", "end"].includes(shown.kind);
    const title = hasTitle ? lines?.instead.find(({ text }) => this.isNew(text)) : undefined;
    // Where the computer's shot was never printed, the reference has only made one up.
    const isMadeUp =
      due.kind === "shot" && due.player === 1 && moment.state.players[1].kind !== "human";
    const expected = isMadeUp && !found.expectedAt ? "(the computer's shot)" : undefined;
    this.note({ at: title?.at, expectedAt: lines?.missing?.at, expected, ...found }, due, shown);
    if (found.skip === "due") this.dueIndex++;
    if (found.skip === "shown") this.shownIndex++;
    this.hasSkipped = true;
    return found.skip !== undefined;
  }

  /** A claim that was not recognised, where other words stand in its place and the game goes on. */
  private findRewording({ due: [due, after], shown: [shown] }: Fork): Mismatch | null {
    if (!after || shown.kind === "end" || !isSameKind(after, shown)) return null;
    const right = linesOf(this.comparison.reference.text, due.lead, due.end);
    const words = right.flatMap(({ text }) => gistOf(text).split(" "));
    const { extra } = lineUp(this.moment(), after, shown);
    // The claim was due after the lines that lead up to it.
    const from = extra.findLastIndex(({ text }) => right.some((one) => one.text === text)) + 1;
    const strange = extra
      .slice(from)
      .filter(({ text, at }) => at < shown.start && this.isNew(text));
    const alike = strange.find(
      ({ text }) =>
        gistOf(text)
          .split(" ")
          .filter((word) => words.includes(word)).length > 1,
    );
    // Among lines of debugging, only one that is like the right line can be meant for it.
    const line = alike ?? (this.routine.size === 0 ? strange[0] : undefined);
    if (!line) return null;
    const cause = `the words for ${describeClaim(this.moment(), due)} are not the specification's`;
    return {
      check: "wording",
      subject: due.kind,
      cause,
      at: line.at,
      expectedAt: due.start,
      skip: "due",
      goesOn: true,
      isOfDueStep: true,
    };
  }

  /** Where the wording is free, what seems to be missing may have been said in other words. */
  private findUnread({ due: [due], shown: [shown] }: Fork): Mismatch | null {
    const moment = this.moment();
    const lines = this.unclaimedLines();
    const strange = lines.filter(({ text }) => this.isNew(text));
    if (due.kind === "ending" && shown.kind === "end" && strange[0])
      return { ...winnerUnread(moment, strange[0].at), skip: "due", isOfDueStep: true };
    if (!["shot", "sinking", "refusal"].includes(due.kind)) return null;
    // Whatever went unread, moves that cannot win have not won.
    const cannotWin = moment.knowsInput && moment.reference.isCut;
    if (shown.kind === "ending" && shown.winner === 0 && cannotWin) return null;

    const hasSquare = ({ text }: PrintedLine): boolean => A_SQUARE.test(text);
    const isFormKnown =
      due.kind !== "shot" ||
      claimsOf(moment.printed.claims, "shot").some(
        ({ player, isHit }) => player === due.player && isHit === due.isHit,
      );
    // Before the first shot, new lines are most likely a welcome.
    const hasBegun = this.pairs.some(([one]) => one.kind === "shot");
    const suspects = hasBegun || !isFormKnown ? strange : strange.filter(hasSquare);
    const line =
      suspects.findLast(hasSquare) ?? suspects.at(-1) ?? (isFormKnown ? undefined : lines.at(-1));
    // Its way of telling such a shot may even be silence.
    if (!line && (isFormKnown || !moment.knowsInput || shown.kind === "end")) return null;
    const there = line
      ? `what it prints there is not understood, such as ${quote(line.text)}`
      : "it prints no words there";
    const cause = `${describeClaim(moment, due)} is due, but ${there}`;
    return {
      check: "unread",
      subject: due.kind === "shot" ? String(due.player) : undefined,
      cause,
      at: line?.at,
    };
  }

  /** The words since the last agreed claim that belong to no claim, and are not the reference's own. */
  private unclaimedLines(): PrintedLine[] {
    const { text, claims } = this.comparison.printed;
    return claims
      .slice(this.sinceIndex, this.shownIndex + 1)
      .flatMap(({ lead, start }) => linesOf(text, lead, start))
      .filter((line) => gistOf(line.text) && !this.comparison.reference.text.includes(line.text));
  }

  private learn(lines: readonly PrintedLine[]): void {
    for (const { text } of lines) this.routine.add(gistOf(text));
  }

  private isNew(line: string): boolean {
    return !this.routine.has(gistOf(line));
  }

  /** Whether the comparison can go on. */
  private note(mismatch: Mismatch, due: Claim, shown: Claim): boolean {
    const { at = shown.start, expectedAt = due.start, step = this.step } = mismatch;
    const fault = { ...mismatch, at, expectedAt, step };
    if (!this.faults.has(keyOf(fault))) this.faults.set(keyOf(fault), fault);
    return mismatch.goesOn === true;
  }

  private ahead(claims: readonly Claim[], from: number): Claim[] {
    const next = claims.slice(from, from + LOOK_AHEAD);
    return this.comparison.isWordForWord ? next : next.filter(({ kind }) => kind !== "prompt");
  }

  private dueStep(): number {
    return this.comparison.reference.steps[this.dueIndex] ?? this.step;
  }

  private moment(step = this.step): Moment {
    const { events, states } = this.comparison.reference;
    const [event, state] = [events[step], states[step]];
    if (!event || !state) throw new RangeError(`the reference has no step ${step}`);
    return { ...this.comparison, event, state };
  }
}

function isSameKind(due: Claim, shown: Claim): boolean {
  if (due.kind === "grid" && shown.kind === "grid") {
    return shown.owner === null || shown.owner === due.owner;
  }
  const isMove = due.kind === "shot" || due.kind === "prompt";
  return due.kind === shown.kind && (!isMove || ("player" in shown && due.player === shown.player));
}

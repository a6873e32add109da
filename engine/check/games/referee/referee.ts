/** Walks a printed game and its reference side by side, and lists where they part. */

import type { Claim } from "../../../formats/printed/claims.ts";
import type { GameFault, Mismatch } from "../../checks.ts";
import { judgeFact } from "./judge-fact.ts";
import { gridDifferences } from "./judge-grid.ts";
import { judgeOrder, type Fork } from "./judge-order.ts";
import { BINARY, firstDifference, judgeWording, squeeze } from "./judge-wording.ts";
import type { Comparison, Moment } from "./comparison.ts";

/** Enough claims to see whose move comes next. */
const LOOK_AHEAD = 6;

export interface RefereeResult {
  /** The first of each kind, in order. The last may have ended the comparison. */
  readonly faults: readonly GameFault[];
  /** The last step that was judged. */
  readonly step: number;
  /** Whether the comparison got to the end of the reference. */
  readonly isWhole: boolean;
}

export function referee(comparison: Comparison): RefereeResult {
  return new Walk(comparison).run();
}

class Walk {
  private readonly faults = new Map<string, GameFault>();
  private dueIndex = 0;
  private shownIndex = 0;
  private step: number;
  private agreed: Claim | undefined;
  /** After a claim is skipped, the text before the next two is not the same text. */
  private hasSkipped = false;

  constructor(private readonly comparison: Comparison) {
    this.step =
      comparison.reference.events.findLast(({ type }) => type === "fleet.placed")?.seq ?? 0;
  }

  run(): RefereeResult {
    while (this.advance());
    const { reference, knowsInput } = this.comparison;
    const left = reference.claims.length - this.dueIndex;
    const isWhole = left <= (reference.isCut && knowsInput ? 1 : 0);
    return { faults: [...this.faults.values()], step: this.step, isWhole };
  }

  /** False once no more can be judged. */
  private advance(): boolean {
    const { reference, printed, isWordForWord, knowsInput } = this.comparison;
    const [due, shown] = [reference.claims[this.dueIndex], printed.claims[this.shownIndex]];
    // What a program does once its input has ended is its own affair.
    if (!due || !shown || (due.kind === "end" && reference.isCut && knowsInput)) return false;
    if (!isWordForWord && this.skipFreeText(due, shown)) return true;
    if (isWordForWord && !this.isText(due, shown)) return false;
    if (this.isCutShort(due, shown))
      return this.part(due, { ...shown, kind: "end", start: shown.end });
    return isSameKind(due, shown) ? this.agree(due, shown) : this.part(due, shown);
  }

  /** Where the wording is free, so are prompts, and boards beyond those that are due. */
  private skipFreeText(due: Claim, shown: Claim): boolean {
    const isOver = this.moment().state.outcome !== null;
    if (due.kind === "prompt" || due.kind === "farewell") this.dueIndex++;
    else if (shown.kind === "prompt" && (!isOver || due.kind === "sinking")) this.shownIndex++;
    else if (shown.kind === "grid" && this.isSpareGrid(due, shown)) this.shownIndex++;
    else return false;
    return true;
  }

  private isSpareGrid(due: Claim, shown: Claim<"grid">): boolean {
    if (due.kind !== "grid") return true;
    if (due.owner !== null) return false;
    const wrong = gridDifferences(due, shown).length;
    for (const later of this.ahead(this.comparison.printed.claims, this.shownIndex + 1)) {
      if (later.kind === "shot") break;
      if (later.kind === "grid" && gridDifferences(due, later).length < wrong) return true;
    }
    return false;
  }

  private isText(due: Claim, shown: Claim): boolean {
    const at = this.comparison.printed.text.slice(shown.lead, shown.start).search(BINARY);
    if (at < 0) return true;
    const cause = "it prints bytes that are not text";
    return this.note({ check: "binary", cause, at: shown.lead + at }, due, shown);
  }

  /** Output that is stopped may end in the middle of a claim. */
  private isCutShort(due: Claim, shown: Claim): boolean {
    const { printed, reference } = this.comparison;
    if (printed.claims[this.shownIndex + 1]?.kind !== "end") return false;
    const rest = squeeze(printed.text.slice(shown.start, shown.end + 1000));
    const whole = squeeze(reference.text.slice(due.start, due.end));
    const isPrescribed = this.comparison.isWordForWord || !this.comparison.knowsInput;
    return isPrescribed && rest.length < whole.length && whole.startsWith(rest);
  }

  private agree(due: Claim, shown: Claim): boolean {
    this.step = this.dueStep();
    const moment = this.moment();
    const fact = judgeFact(moment, due, shown);
    if (fact && !this.note(fact, due, shown)) return false;
    if (!fact && !this.hasSkipped && this.comparison.isWordForWord) {
      for (const mismatch of judgeWording(moment, due, shown)) this.note(mismatch, due, shown);
    }
    [this.agreed, this.hasSkipped] = [due, false];
    this.dueIndex++;
    this.shownIndex++;
    return true;
  }

  private part(due: Claim, shown: Claim): boolean {
    const { reference, printed } = this.comparison;
    const fork: Fork = {
      due: [due, ...this.ahead(reference.claims, this.dueIndex + 1)],
      shown: [shown, ...this.ahead(printed.claims, this.shownIndex + 1)],
      agreed: this.agreed,
      next: this.moment(this.dueStep()),
    };
    const found = this.findRewording(fork) ?? judgeOrder(this.moment(), fork);
    if (found.isOfDueStep) this.step = this.dueStep();
    const [at, expectedAt] = firstDifference(
      printed.text.slice(shown.lead, shown.end),
      reference.text.slice(due.lead, due.end),
    );
    const place = { at: shown.lead + at, expectedAt: due.lead + expectedAt };
    this.note(
      { ...found, at: found.at ?? place.at, expectedAt: found.expectedAt ?? place.expectedAt },
      due,
      shown,
    );
    if (found.skip === "due") this.dueIndex++;
    if (found.skip === "shown") this.shownIndex++;
    this.hasSkipped = true;
    return found.skip !== undefined;
  }

  /** A claim that was not recognised, where other words stand in its place and the game goes on. */
  private findRewording({
    due: [due, after],
    shown: [shown],
  }: Fork): ReturnType<typeof judgeOrder> | null {
    const { printed, reference, isWordForWord } = this.comparison;
    if (!isWordForWord || !after || shown.kind === "end" || !isSameKind(after, shown)) return null;
    const words = squeeze(printed.text.slice(shown.lead, shown.start));
    const known = [due, after].map(({ lead, start }) => squeeze(reference.text.slice(lead, start)));
    if (words.length <= known.join("").length || this.faults.has("wording extra")) return null;
    const cause = "the words are not the specification's";
    return {
      check: "wording",
      subject: due.kind,
      cause,
      skip: "due",
      goesOn: true,
      isOfDueStep: true,
    };
  }

  /** Whether the comparison can go on. */
  private note({ goesOn, ...mismatch }: Mismatch, due: Claim, shown: Claim): boolean {
    const { check, subject, cause, at = shown.start, expectedAt = due.start } = mismatch;
    const key = `${check} ${subject}`;
    const fault = { check, subject, cause, at, expectedAt, step: this.step };
    if (!this.faults.has(key)) this.faults.set(key, fault);
    return goesOn === true;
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

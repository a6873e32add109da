/** Walks a printed game and its reference side by side, and lists where they part. */

import type { Claim } from "../../formats/printed/claims.ts";
import type { Breach, Objection } from "./breach.ts";
import { judgeFact } from "./judge-fact.ts";
import { gridDifferences } from "./judge-grid.ts";
import { judgeOrder, type Fork } from "./judge-order.ts";
import { BINARY, firstDifference, judgeWording, squeeze } from "./judge-wording.ts";
import type { Hearing, Scene } from "./scene.ts";

/** Enough claims to see whose move comes next. */
const LOOK_AHEAD = 6;

export interface Ruling {
  /** The first of each kind, in order. The last may have ended the comparison. */
  readonly breaches: readonly Breach[];
  /** The last step that was judged. */
  readonly step: number;
  /** Whether the comparison got to the end of the reference. */
  readonly isWhole: boolean;
}

export function referee(hearing: Hearing): Ruling {
  return new Walk(hearing).run();
}

class Walk {
  private readonly breaches = new Map<string, Breach>();
  private dueIndex = 0;
  private shownIndex = 0;
  private step: number;
  private agreed: Claim | undefined;
  /** After a claim is skipped, the text before the next two is not the same text. */
  private hasSkipped = false;

  constructor(private readonly hearing: Hearing) {
    this.step = hearing.reference.events.findLast(({ type }) => type === "fleet.placed")?.seq ?? 0;
  }

  run(): Ruling {
    while (this.advance());
    const { reference, knowsInput } = this.hearing;
    const left = reference.claims.length - this.dueIndex;
    const isWhole = left <= (reference.isCut && knowsInput ? 1 : 0);
    return { breaches: [...this.breaches.values()], step: this.step, isWhole };
  }

  /** False once no more can be judged. */
  private advance(): boolean {
    const { reference, printed, isWordForWord, knowsInput } = this.hearing;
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
    const isOver = this.scene().state.outcome !== null;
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
    for (const later of this.ahead(this.hearing.printed.claims, this.shownIndex + 1)) {
      if (later.kind === "shot") break;
      if (later.kind === "grid" && gridDifferences(due, later).length < wrong) return true;
    }
    return false;
  }

  private isText(due: Claim, shown: Claim): boolean {
    const at = this.hearing.printed.text.slice(shown.lead, shown.start).search(BINARY);
    if (at < 0) return true;
    const cause = "it prints bytes that are not text";
    return this.note({ check: "binary", cause, at: shown.lead + at }, due, shown);
  }

  /** Output that is stopped may end in the middle of a claim. */
  private isCutShort(due: Claim, shown: Claim): boolean {
    const { printed, reference } = this.hearing;
    if (printed.claims[this.shownIndex + 1]?.kind !== "end") return false;
    const rest = squeeze(printed.text.slice(shown.start, shown.end + 1000));
    const whole = squeeze(reference.text.slice(due.start, due.end));
    const isPrescribed = this.hearing.isWordForWord || !this.hearing.knowsInput;
    return isPrescribed && rest.length < whole.length && whole.startsWith(rest);
  }

  private agree(due: Claim, shown: Claim): boolean {
    this.step = this.dueStep();
    const scene = this.scene();
    const fact = judgeFact(scene, due, shown);
    if (fact && !this.note(fact, due, shown)) return false;
    if (!fact && !this.hasSkipped && this.hearing.isWordForWord) {
      for (const objection of judgeWording(scene, due, shown)) this.note(objection, due, shown);
    }
    [this.agreed, this.hasSkipped] = [due, false];
    this.dueIndex++;
    this.shownIndex++;
    return true;
  }

  private part(due: Claim, shown: Claim): boolean {
    const { reference, printed } = this.hearing;
    const fork: Fork = {
      due: [due, ...this.ahead(reference.claims, this.dueIndex + 1)],
      shown: [shown, ...this.ahead(printed.claims, this.shownIndex + 1)],
      agreed: this.agreed,
      next: this.scene(this.dueStep()),
    };
    const found = this.findRewording(fork) ?? judgeOrder(this.scene(), fork);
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
    const { printed, reference, isWordForWord } = this.hearing;
    if (!isWordForWord || !after || shown.kind === "end" || !isSameKind(after, shown)) return null;
    const words = squeeze(printed.text.slice(shown.lead, shown.start));
    const known = [due, after].map(({ lead, start }) => squeeze(reference.text.slice(lead, start)));
    if (words.length <= known.join("").length || this.breaches.has("wording extra")) return null;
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
  private note({ goesOn, ...objection }: Objection, due: Claim, shown: Claim): boolean {
    const { check, subject, cause, at = shown.start, expectedAt = due.start } = objection;
    const key = `${check} ${subject}`;
    const breach = { check, subject, cause, at, expectedAt, step: this.step };
    if (!this.breaches.has(key)) this.breaches.set(key, breach);
    return goesOn === true;
  }

  private ahead(claims: readonly Claim[], from: number): Claim[] {
    const next = claims.slice(from, from + LOOK_AHEAD);
    return this.hearing.isWordForWord ? next : next.filter(({ kind }) => kind !== "prompt");
  }

  private dueStep(): number {
    return this.hearing.reference.steps[this.dueIndex] ?? this.step;
  }

  private scene(step = this.step): Scene {
    const { events, states } = this.hearing.reference;
    const [event, state] = [events[step], states[step]];
    if (!event || !state) throw new RangeError(`the reference has no step ${step}`);
    return { ...this.hearing, event, state };
  }
}

function isSameKind(due: Claim, shown: Claim): boolean {
  if (due.kind === "grid" && shown.kind === "grid") {
    return shown.owner === null || shown.owner === due.owner;
  }
  const isMove = due.kind === "shot" || due.kind === "prompt";
  return due.kind === shown.kind && (!isMove || ("player" in shown && due.player === shown.player));
}

import type { Grade, ReviewedShot } from "../../engine/browser.ts";
import type { Side } from "../address.ts";
import type { Direction, Playback } from "../game/playback.svelte.ts";
import type { Review } from "./review.svelte.ts";

/** The grades at which each kind of search stops. */
export const SLIPS = {
  mistake: ["mistake", "blunder"],
  blunder: ["blunder"],
} satisfies Record<string, Grade[]>;
export type Slip = keyof typeof SLIPS;

export function isSlip(slip: Slip, { grade }: ReviewedShot): boolean {
  return SLIPS[slip].some((wanted) => wanted === grade);
}

/** Moves the game from one of a player's mistakes to another. */
export class Mistakes {
  /** A key may be pressed before the review has come far enough to answer. */
  private asked: { slip: Slip; direction: Direction; from: number } | null = $state.raw(null);

  /** Call it while a component starts. */
  constructor(
    private readonly playback: Playback,
    private readonly review: Review,
  ) {
    $effect(() => {
      if (this.asked?.from === playback.step) {
        const step = this.find(this.asked.slip, this.asked.direction);
        if (step === "unknown") return;
        if (step !== null) playback.go(step);
      }
      this.asked = null;
    });
  }

  /** The user may choose another, which holds until the side changes. */
  whose: Side = $derived.by(() => this.playback.hero);

  go(slip: Slip, direction: Direction): void {
    this.asked = { slip, direction, from: this.playback.step };
  }

  /** The step of the nearest one that way, or null if there is none. */
  find(slip: Slip, direction: Direction): number | null | "unknown" {
    const { shots, done } = this.review;
    const from = this.playback.step;
    const fits = (shot: ReviewedShot): boolean =>
      (shot.step - from) * direction > 0 &&
      (this.whose === "all" || shot.player === this.whose) &&
      isSlip(slip, shot);
    if (direction === 1) return shots.find(fits)?.step ?? (done ? null : "unknown");
    if (!done && (shots.at(-1)?.step ?? 0) < from) return "unknown";
    return shots.findLast(fits)?.step ?? null;
  }
}

import { onDestroy, untrack } from "svelte";
import {
  PLAYERS,
  type Hiding,
  type Player,
  type ReviewedShot,
  type ViewEvent,
} from "../../engine/browser.ts";
import type { Playback } from "../game/playback.svelte.ts";
import { Analyst } from "./analyst.ts";

/** A game's grades, which come in from a worker while the page goes on. */
export class Review {
  failed = $state(false);
  /** How well each fleet was hidden. It is worked out once the grades are in. */
  hiding: readonly (Hiding | null)[] = $state.raw([]);
  /** By event, so a log that grows, or a what-if line, keeps the grades of the shots it shares. */
  private readonly grades = new WeakMap<ViewEvent, ReviewedShot>();
  private batches = $state(0);
  private isAsking = $state(false);
  private readonly analyst = new Analyst();
  /** It takes seconds, which the grades of a growing log should not wait for. */
  private readonly hidingAnalyst = new Analyst();

  /** Call it while a component starts. */
  constructor(private readonly playback: Playback) {
    $effect(() => {
      if (!this.done && !this.isAsking) void this.gradeMore();
    });
    $effect(() => {
      if (this.wantsHiding) untrack(() => void this.judgeHiding());
    });
    onDestroy(() => [this.analyst, this.hidingAnalyst].forEach((analyst) => analyst.stop()));
  }

  private readonly fired = $derived.by(() =>
    this.playback.log.events.filter(({ type }) => type === "shot.fired"),
  );
  /** Every shot that has been graded so far. */
  readonly shots = $derived(this.fired.flatMap(({ seq }) => this.at(seq) ?? []));
  /** Those of them that may be shown at the current step. */
  readonly shown = $derived.by(() =>
    this.shots.filter(({ step }) => step <= this.playback.horizon),
  );
  readonly total = $derived(this.fired.length);
  readonly done = $derived(this.failed || this.shots.length === this.total);

  private readonly wantsHiding = $derived.by(
    () => this.done && this.total > 0 && this.hiding.length === 0,
  );

  at(step: number): ReviewedShot | undefined {
    void this.batches;
    const event = this.playback.log.events[step];
    return event && this.grades.get(event);
  }

  private async judgeHiding(): Promise<void> {
    const { events } = this.playback.saved;
    this.hiding = PLAYERS.map(() => null);
    const judge = (player: Player) =>
      this.hidingAnalyst.ask("hiding", events, player).catch(() => null);
    this.hiding = await Promise.all(PLAYERS.map(judge));
    this.hidingAnalyst.stop();
  }

  private async gradeMore(): Promise<void> {
    const { events } = this.playback.log;
    const from = (this.shots.at(-1)?.step ?? 0) + 1;
    this.isAsking = true;
    try {
      for (const shot of await this.analyst.ask("grade", events, from)) {
        this.grades.set(events[shot.step] as ViewEvent, shot);
      }
      this.batches++;
    } catch {
      this.failed = true;
    }
    this.isAsking = false;
  }
}

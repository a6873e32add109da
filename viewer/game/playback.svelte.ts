import {
  replay,
  viewOf,
  type GameState,
  type ReadLog,
  type ViewEvent,
} from "../../engine/browser.ts";
import type { Address, Side } from "../address.ts";
import type { BoardSquare } from "../inspector/filter.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
export const MS_FOR_A_STEP = 700;

/** What is being looked at in one game. Every position is worked out once; a jump only picks one. */
export class Playback {
  as: Side = $state("all");
  inspector = $state(false);
  heat = $state(false);
  playing = $state(false);
  speed: number = $state(1);
  /** The square whose steps the inspector lists. */
  square: BoardSquare | null = $state.raw(null);
  /** `last` keeps to the end of a log that grows. */
  private wanted: number | "last" = $state(0);

  /** `read` gives the log as it now stands, which has at least one event. */
  constructor(private readonly read: () => ReadLog) {}

  readonly log = $derived.by(() => this.read());
  /** The log, or all that one player was told of it. */
  readonly events = $derived(
    this.as === "all" ? this.log.events : viewOf(this.log.events, this.as),
  );
  readonly states = $derived(this.as === "all" ? this.log.states : replay(this.events));
  readonly lastStep = $derived(this.log.events.length - 1);
  readonly step = $derived(
    this.wanted === "last" ? this.lastStep : Math.min(this.wanted, this.lastStep),
  );
  readonly event = $derived(this.events[this.step] as ViewEvent);
  readonly state = $derived(this.states[this.step] as GameState);
  readonly unfinished = $derived(!this.log.fault && this.log.states.at(-1)?.phase !== "over");
  readonly following = $derived(this.wanted === "last" && this.unfinished);
  readonly lastShot = $derived.by(() => {
    for (let step = this.step; step > 0; step--) {
      const event = this.events[step];
      if (event?.type === "shot.fired") return event;
    }
    return null;
  });

  show({ step, as, inspector, heat }: Address): void {
    [this.as, this.inspector, this.heat] = [as, inspector, heat];
    const afterSetup = this.log.states.findIndex(({ phase }) => phase !== "setup");
    this.go(afterSetup < 0 ? this.lastStep : afterSetup);
    // A step that is asked for by number stays put, even if it is the last one so far.
    if (step !== null) this.wanted = step === "last" ? step : Math.min(step, this.lastStep);
  }

  go(step: number): void {
    this.playing = false;
    this.wanted = step >= this.lastStep ? "last" : Math.max(0, step);
  }

  /** One step of autoplay. */
  advance(): void {
    this.go(this.step + 1);
    this.playing = this.step < this.lastStep;
  }

  togglePlay(): void {
    const play = !this.playing;
    if (play && this.step === this.lastStep) this.go(0);
    this.playing = play;
  }

  goToHit(direction: 1 | -1): void {
    for (let step = this.step + direction; this.events[step]; step += direction) {
      const event = this.events[step];
      if (event?.type === "shot.fired" && event.result !== "miss") return this.go(step);
    }
  }

  changeSide(): void {
    this.as = ({ all: 0, 0: 1, 1: "all" } as const)[this.as];
  }
}

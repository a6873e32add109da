import {
  LEVELS,
  replay,
  viewOf,
  type GameState,
  type PlayerInfo,
  type ReadLog,
  type ViewEvent,
} from "../../engine/browser.ts";
import type { Address, Side } from "../address.ts";
import type { BoardSquare } from "../inspector/filter.ts";
import { runReader } from "../inspector/run-context.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const MS_FOR_A_STEP = 700;

export type Direction = 1 | -1;

/** A what-if line: the saved game up to step `from`, and other shots after it. */
export interface WhatIfLine {
  readonly from: number;
  readonly log: ReadLog;
}

/** A person's play is of more interest than a program's, and that than the computer's. */
function interestIn({ kind }: PlayerInfo): number {
  if (kind === "human") return 2;
  return LEVELS.some((level) => level === kind) ? 0 : 1;
}

/** What is being looked at in one game. Every position is worked out once; a jump only picks one. */
export class Playback {
  as: Side = $state("all");
  inspector = $state(false);
  heat = $state(false);
  playing = $state(false);
  speed: number = $state(1);
  /** The square whose steps the inspector lists. */
  square: BoardSquare | null = $state.raw(null);
  /** Shown in place of the saved game. */
  line: WhatIfLine | null = $state.raw(null);
  /** `last` keeps to the end of a log that grows. */
  private wanted: number | "last" = $state(0);

  private readonly readRun = runReader();

  /** Call it while a component starts. `read` gives the saved log, which has at least one event. */
  constructor(private readonly read: () => ReadLog) {
    $effect(() => {
      if (!this.playing) return;
      const timer = setInterval(() => this.advance(), MS_FOR_A_STEP / this.speed);
      return () => clearInterval(timer);
    });
  }

  readonly saved = $derived.by(() => this.read());
  readonly log = $derived.by(() => this.line?.log ?? this.saved);
  /** The log, or all that one player was told of it. */
  readonly events = $derived(
    this.as === "all" ? this.log.events : viewOf(this.log.events, this.as),
  );
  readonly states = $derived(this.as === "all" ? this.log.states : replay(this.events));
  readonly lastStep = $derived(this.log.events.length - 1);
  /** Under `--inspect`, the run that is writing this log. */
  readonly run = $derived(this.line ? null : this.readRun());
  /** The inspector has more on its timeline: the menu's words before step 0, and a run's failure. */
  readonly firstPosition = $derived.by(() => {
    const [created] = this.log.events;
    const isShown = this.inspector && this.as !== 1 && created?.type === "game.created";
    return isShown && created.menu ? -created.menu.words.length : 0;
  });
  readonly lastPosition = $derived(this.lastStep + (this.inspector && this.run?.failure ? 1 : 0));
  readonly position = $derived(
    this.wanted === "last"
      ? this.lastPosition
      : Math.max(this.firstPosition, Math.min(this.wanted, this.lastPosition)),
  );
  readonly step = $derived(Math.max(0, Math.min(this.position, this.lastStep)));
  /** Where Home leads: step 0, or from within the menu its first step. */
  readonly start = $derived(this.position < 0 ? this.firstPosition : 0);
  /** `m2`, `17` or `end`. */
  readonly label = $derived.by(() => {
    if (this.position < 0) return `m${this.position - this.firstPosition + 1}`;
    return this.position > this.lastStep ? "end" : String(this.position);
  });
  /** The last step of which anything may be shown. A player does not know what is to come. */
  readonly horizon = $derived(this.as === "all" ? this.lastStep : this.step);
  readonly event = $derived(this.events[this.step] as ViewEvent);
  readonly state = $derived(this.states[this.step] as GameState);
  readonly unfinished = $derived(!this.saved.fault && this.saved.states.at(-1)?.phase !== "over");
  readonly following = $derived(this.wanted === "last" && this.unfinished && !this.line);
  readonly lastShot = $derived(
    this.events.slice(0, this.step + 1).findLast((event) => event.type === "shot.fired"),
  );
  /** Whose game the user is most likely studying. */
  readonly hero = $derived.by((): Side => {
    if (this.as !== "all") return this.as;
    const lead = interestIn(this.state.players[0]) - interestIn(this.state.players[1]);
    if (lead === 0) return "all";
    return lead > 0 ? 0 : 1;
  });

  /** With no step, it goes to the first after setup. */
  show({ step, as }: Pick<Address, "step" | "as">): void {
    this.as = as;
    const afterSetup = this.log.states.findIndex(({ phase }) => phase !== "setup");
    this.go(afterSetup < 0 ? this.lastStep : afterSetup);
    // A step that is asked for by number stays put, even if it is the last one so far.
    if (step !== null) this.wanted = step === "last" ? step : Math.min(step, this.lastStep);
  }

  go(position: number): void {
    this.playing = false;
    this.wanted = position >= this.lastPosition ? "last" : Math.max(this.firstPosition, position);
  }

  togglePlay(): void {
    const play = !this.playing;
    if (play && this.step === this.lastStep) this.go(0);
    this.playing = play;
  }

  goToHit(direction: Direction): void {
    for (let step = this.step + direction; this.events[step]; step += direction) {
      const event = this.events[step];
      if (event?.type === "shot.fired" && event.result !== "miss") return this.go(step);
    }
  }

  changeSide(): void {
    this.as = ({ all: 0, 0: 1, 1: "all" } as const)[this.as];
  }

  private advance(): void {
    this.go(this.position + 1);
    this.playing = this.step < this.lastStep;
  }
}

import type { GameEvent, RunReport } from "../../engine/browser.ts";
import type { Side } from "../address.ts";
import { scriptRows, type ScriptRow } from "./script-rows.ts";
import { stepsOf, type Step } from "./steps.ts";

interface Source {
  readonly events: readonly GameEvent[];
  readonly side: Side;
  readonly run: RunReport | null;
}

/** A run's steps and script. They are worked out once for each change, so a jump only picks one. */
export class Story {
  told: { steps: readonly Step[]; script: readonly ScriptRow[]; side: Side } = $state.raw({
    steps: [],
    script: [],
    side: "all",
  });

  /** Call it while a component starts. */
  constructor(read: () => Source) {
    $effect.pre(() => {
      const { events, side, run } = read();
      let isStale = false;
      void stepsOf(events, side, run).then((steps) => {
        if (!isStale) this.told = { steps, script: scriptRows(steps, side, run), side };
      });
      return () => (isStale = true);
    });
  }
}

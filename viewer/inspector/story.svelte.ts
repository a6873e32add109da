import type { GameEvent, RunReport } from "../../engine/browser.ts";
import type { Side } from "../address.ts";
import { scriptRows, type ScriptRow } from "./script-rows.ts";
import { stepsOf, type Step } from "./steps.ts";

/** A run's steps and script. They are worked out once for each change, so a jump only picks one. */
export interface Story {
  readonly rows: readonly ScriptRow[];
  /** Where the script's words are from. */
  readonly source: string;
  readonly steps: readonly Step[];
  readonly side: Side;
}

export const NO_STORY: Story = { steps: [], rows: [], source: "", side: "all" };

export async function storyOf(
  events: readonly GameEvent[],
  side: Side,
  run: RunReport | null,
): Promise<Story> {
  const steps = await stepsOf(events, side, run);
  return { steps, side, ...scriptRows(steps, side, run) };
}

/** Keeps to the latest story that `tell` gives. Call it while a component starts. */
export function followStory(tell: () => Promise<Story>): () => Story {
  let story = $state.raw(NO_STORY);
  $effect.pre(() => {
    let isStale = false;
    void tell().then((told) => isStale || (story = told));
    return () => (isStale = true);
  });
  return () => story;
}

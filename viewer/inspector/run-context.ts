import { getContext, setContext } from "svelte";
import type { RunReport } from "../../engine/browser.ts";

const KEY = Symbol();

/** Under `--inspect`, the page around a game tells it of the run that is writing its log. */
export function provideRun(read: () => RunReport | null): void {
  setContext(KEY, read);
}

export function runReader(): () => RunReport | null {
  return getContext(KEY) ?? (() => null);
}

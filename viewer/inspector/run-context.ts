/** What the page around a game may tell its timeline and its inspector. */

import { getContext, setContext } from "svelte";
import type { RunReport } from "../../engine/browser.ts";
import type { Original } from "./editor.svelte.ts";

/** A context that gives null where no page provides it. */
function optional<Value>() {
  const key = Symbol();
  type Read = () => Value | null;
  return [
    (read: Read): void => void setContext(key, read),
    (): Read => getContext(key) ?? (() => null),
  ] as const;
}

/** The run that wrote the log. */
export const [provideRun, runReader] = optional<RunReport>();
/** One step that stands out, and what to call it. */
export const [provideMark, markReader] = optional<{ position: number; name: string }>();
/** How to open a game's script in the editor. */
export const [provideEdit, editReader] = optional<(original: Original) => void>();

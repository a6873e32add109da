import type { Mistakes } from "../review/mistakes.svelte.ts";
import { shortcutOf } from "../shell/shortcut.ts";
import type { WhatIf } from "../what-if/what-if.svelte.ts";
import type { Direction, Playback } from "./playback.svelte.ts";

interface Key<Parts> {
  /** As `KeyboardEvent.key` has it. */
  readonly key: string;
  /** As the help shows it, if that differs. */
  readonly cap?: string;
  readonly does: string;
  /** Shift turns the direction back. */
  readonly run: (parts: Parts, direction: Direction) => void;
}

/** The keys of an embedded replay, which the page has too. */
export const PLAYBACK_KEYS: readonly Key<{ playback: Playback }>[] = [
  {
    key: "ArrowLeft",
    cap: "←",
    does: "Previous step",
    run: ({ playback: p }) => p.go(p.position - 1),
  },
  {
    key: "ArrowRight",
    cap: "→",
    does: "Next step",
    run: ({ playback: p }) => p.go(p.position + 1),
  },
  { key: "Home", does: "First step", run: ({ playback }) => playback.go(playback.start) },
  { key: "End", does: "Last step, and follow a live game", run: (p) => p.playback.go(Infinity) },
  { key: " ", cap: "Space", does: "Play or pause", run: ({ playback }) => playback.togglePlay() },
  { key: "n", does: "Next hit", run: ({ playback }) => playback.goToHit(1) },
  { key: "p", does: "Previous hit", run: ({ playback }) => playback.goToHit(-1) },
  { key: "f", does: "Change side", run: ({ playback }) => playback.changeSide() },
];

export const KEYS: readonly Key<{ playback: Playback; mistakes: Mistakes; whatIf: WhatIf }>[] = [
  ...PLAYBACK_KEYS,
  {
    key: "m",
    does: "Next mistake; Shift goes back",
    run: (p, way) => p.mistakes.go("mistake", way),
  },
  {
    key: "b",
    does: "Next blunder; Shift goes back",
    run: (p, way) => p.mistakes.go("blunder", way),
  },
  { key: "w", does: "What if: begin or drop a line", run: ({ whatIf }) => whatIf.toggle() },
  { key: "u", does: "Bring back the last line", run: ({ whatIf }) => whatIf.bringBack() },
  { key: "h", does: "Heat map", run: ({ playback: p }) => (p.heat = !p.heat) },
  { key: "i", does: "Inspector", run: ({ playback: p }) => (p.inspector = !p.inspector) },
];

/** The two listeners that make these keys work, for the window or for one element. */
export function keyListeners<Parts>(keys: readonly Key<Parts>[], parts: Parts) {
  /** Space presses a button that was tabbed to, but not one that was only left focused by a click. */
  let clicked: Node | null = null;
  return {
    onpointerdown: ({ target }: PointerEvent): void => void (clicked = target as Node),
    onkeydown(event: KeyboardEvent): void {
      if (event.key === "Tab") clicked = null;
      const key = shortcutOf(event);
      const target = event.target instanceof Element ? event.target : null;
      const control = target?.closest("button, summary, select");
      if (key === " " && control && !control.contains(clicked)) return;
      const binding = keys.find((binding) => binding.key === key);
      if (!binding || target?.querySelector("dialog[open]") || target?.closest("dialog[open]"))
        return;
      event.preventDefault();
      binding.run(parts, event.shiftKey ? -1 : 1);
    },
  };
}

import type { Playback } from "./playback.svelte.ts";

interface Key {
  /** As `KeyboardEvent.key` has it, and as the help shows it. */
  readonly key: string;
  readonly cap: string;
  readonly does: string;
  readonly run: (playback: Playback, goToMistake: () => void) => void;
}

export const KEYS: readonly Key[] = [
  { key: "ArrowLeft", cap: "←", does: "Previous step", run: (p) => p.go(p.step - 1) },
  { key: "ArrowRight", cap: "→", does: "Next step", run: (p) => p.go(p.step + 1) },
  { key: "Home", cap: "Home", does: "First step", run: (p) => p.go(0) },
  { key: "End", cap: "End", does: "Last step, and follow a live game", run: (p) => p.go(Infinity) },
  { key: " ", cap: "Space", does: "Play or pause", run: (p) => p.togglePlay() },
  { key: "n", cap: "n", does: "Next hit", run: (p) => p.goToHit(1) },
  { key: "p", cap: "p", does: "Previous hit", run: (p) => p.goToHit(-1) },
  { key: "m", cap: "m", does: "Next mistake", run: (_, goToMistake) => goToMistake() },
  { key: "f", cap: "f", does: "Change side", run: (p) => p.changeSide() },
  { key: "h", cap: "h", does: "Heat map", run: (p) => (p.heat = !p.heat) },
  { key: "i", cap: "i", does: "Inspector", run: (p) => (p.inspector = !p.inspector) },
];

<script lang="ts">
  import { shortcutOf } from "../shell/shortcut.ts";
  import { KEYS } from "./keys.ts";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, onmistake }: { playback: Playback; onmistake: () => void } = $props();

  /** Space presses a button that was tabbed to, but not one that was only left focused by a click. */
  let clicked: Element | null = null;

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Tab") clicked = null;
    const key = shortcutOf(event);
    const control =
      event.target instanceof Element && event.target.closest("button, summary, select");
    if (key === " " && control && !control.contains(clicked)) return;
    const binding = KEYS.find((binding) => binding.key === key);
    if (!binding || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    binding.run(playback, onmistake);
  }
</script>

<svelte:window {onkeydown} onpointerdown={({ target }) => (clicked = target as Element)} />

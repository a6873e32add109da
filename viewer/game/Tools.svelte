<!-- @component The switches for a what-if line, the heat map and the inspector. -->
<script lang="ts">
  import Icon from "../shell/Icon.svelte";
  import type { WhatIf } from "../what-if/what-if.svelte.ts";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, whatIf }: { playback: Playback; whatIf: WhatIf } = $props();
</script>

{#snippet toggle(field: "heat" | "inspector", label: string)}
  <button
    aria-pressed={playback[field]}
    aria-label={label}
    title="{label} ({field[0]})"
    onclick={() => (playback[field] = !playback[field])}
  >
    <Icon name={field} /><span class="word">{label}</span>
  </button>
{/snippet}

<div class="row">
  <button
    class="what-if"
    aria-pressed={playback.line !== null}
    title="Try another shot (w), or just click a square"
    disabled={!whatIf.isPossible}
    onclick={() => whatIf.toggle()}
  >
    <Icon name="aim" />What if
  </button>
  {@render toggle("heat", "Heat map")}
  {@render toggle("inspector", "Inspector")}
</div>

<style>
  div {
    gap: 6px;
  }
  button {
    flex: auto;
    gap: 5px;
    padding: 0 8px;
    font-size: 13px;
  }
  [aria-pressed="true"] {
    border-color: transparent;
    background: var(--text);
    color: var(--surface);
  }
  .what-if[aria-pressed="true"] {
    background: var(--what-if);
  }
  @container (580px < width < 900px) or (width < 272px) {
    .word {
      display: none;
    }
  }
  @container (width < 300px) {
    div,
    button {
      gap: 3px;
    }
    button {
      padding: 0 3px;
    }
  }
</style>

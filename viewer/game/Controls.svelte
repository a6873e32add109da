<!-- @component The timeline, the step buttons and the choice of side. `children` are further tools. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon, { type IconName } from "../shell/Icon.svelte";
  import { SPEEDS, type Playback } from "./playback.svelte.ts";
  import Sides from "./Sides.svelte";
  import Timeline from "./Timeline.svelte";

  let { playback, children }: { playback: Playback; children?: Snippet } = $props();
</script>

{#snippet stepper(icon: IconName, label: string, key: string, to: () => number)}
  <button
    class="quiet"
    aria-label={label}
    title="{label} ({key})"
    onclick={() => playback.go(to())}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<section class="card" aria-label="Playback">
  <div class={["rows", { low: playback.inspector }]}>
    <div class="timeline"><Timeline {playback} /></div>
    <div class="transport row">
      {@render stepper("first", "First step", "Home", () => playback.start)}
      {@render stepper("back", "Previous step", "←", () => playback.position - 1)}
      <button
        class="primary"
        aria-label={playback.playing ? "Pause" : "Play"}
        title="Play or pause (Space)"
        onclick={() => playback.togglePlay()}
      >
        <Icon name={playback.playing ? "pause" : "play"} />
      </button>
      {@render stepper("forward", "Next step", "→", () => playback.position + 1)}
      {@render stepper("last", "Last step", "End", () => Infinity)}
      <select aria-label="Speed" title="Speed" bind:value={playback.speed}>
        {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
      </select>
      <span class="count muted"><b>{playback.label}</b> / {playback.lastStep}</span>
    </div>
    <div class="views"><Sides {playback} />{@render children?.()}</div>
  </div>
</section>

<style>
  section {
    padding: 6px clamp(8px, 3%, 14px);
    container-type: inline-size;
  }
  .rows {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
    padding-bottom: 4px;
  }
  .timeline {
    grid-column: 1 / -1;
  }
  .transport {
    gap: 2px;
  }
  button {
    width: 34px;
    padding: 0;
  }
  .primary {
    width: 46px;
  }
  select {
    margin: 0 6px;
    padding: 0 2px;
  }
  .count {
    flex: none;
    width: 5.6em;
    height: 1.45em;
    contain: size layout;
    font-size: 13px;
    white-space: nowrap;
  }
  b {
    color: var(--text);
  }
  .views {
    display: flex;
    justify-content: end;
    gap: 6px;
  }
  /* One row, which leaves the height to the inspector. */
  @container (min-width: 1100px) {
    .low {
      grid-template-columns: auto minmax(0, 1fr) auto;
      padding: 0;
    }
    .low .timeline {
      grid-area: 1 / 2;
    }
  }
  @container (max-width: 720px) {
    .rows {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    button {
      flex: auto;
    }
    .count {
      width: 5em;
      text-align: end;
    }
    select {
      margin: 0 2px;
    }
  }
  @container (max-width: 580px) {
    .views {
      flex-direction: column;
    }
  }
  @container (max-width: 240px) {
    .transport {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 4px 0;
    }
    button,
    .primary {
      width: 20%;
    }
  }
</style>

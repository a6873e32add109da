<script lang="ts">
  import { PLAYERS } from "../../engine/browser.ts";
  import { shortName } from "./narrate.ts";
  import { SPEEDS, type Playback } from "./playback.svelte.ts";
  import Timeline from "./Timeline.svelte";
  import Icon, { type IconName } from "../shell/Icon.svelte";

  let { playback }: { playback: Playback } = $props();

  const players = $derived(playback.state.players);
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

<section class="card" aria-label="Playback">
  <div class={["rows", { low: playback.inspector }]}>
    <div class="timeline"><Timeline {playback} /></div>
    <div class="transport row">
      {@render stepper("first", "First step", "Home", () => 0)}
      {@render stepper("back", "Previous step", "←", () => playback.step - 1)}
      <button
        class="primary"
        aria-label={playback.playing ? "Pause" : "Play"}
        title="Play or pause (Space)"
        onclick={() => playback.togglePlay()}
      >
        <Icon name={playback.playing ? "pause" : "play"} />
      </button>
      {@render stepper("forward", "Next step", "→", () => playback.step + 1)}
      {@render stepper("last", "Last step", "End", () => Infinity)}
      <select aria-label="Speed" title="Speed" bind:value={playback.speed}>
        {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
      </select>
      <span class="count muted"><b>{playback.step}</b> / {playback.lastStep}</span>
    </div>
    <div class="views row">
      <div class="sides row" role="group" aria-label="Through whose eyes" title="Change side (f)">
        {#each ["all", ...PLAYERS] as const as side (side)}
          <button aria-pressed={playback.as === side} onclick={() => (playback.as = side)}>
            <span class="clipped">
              {side === "all" ? "Reveal all" : `As ${shortName(players[side])}`}
            </span>
          </button>
        {/each}
      </div>
      {@render toggle("heat", "Heat map")}
      {@render toggle("inspector", "Inspector")}
    </div>
  </div>
</section>

<style>
  section {
    padding: 6px 14px;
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
  .transport button {
    width: 34px;
    padding: 0;
  }
  .transport .primary {
    width: 46px;
  }
  select {
    margin: 0 8px;
    padding: 0 4px;
  }
  .count {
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
    justify-content: end;
    gap: 6px;
  }
  .views button {
    padding: 0 10px;
    font-size: 13px;
  }
  .views > [aria-pressed="true"] {
    border-color: var(--text);
    background: var(--text);
    color: var(--surface);
  }
  .sides {
    gap: 0;
    min-width: 0;
    padding: 2px;
    border-radius: 9px;
    background: var(--bg);
  }
  .sides button {
    min-width: 68px;
    max-width: 130px;
    min-height: 30px;
    border-color: transparent;
    background: none;
    color: var(--text-muted);
  }
  .sides button:first-child {
    flex-shrink: 0;
  }
  .sides [aria-pressed="true"] {
    border-color: var(--text-muted);
    background: var(--surface);
    color: var(--text);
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
  @container (max-width: 820px) {
    .word {
      display: none;
    }
  }
  @container (max-width: 580px) {
    .rows {
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    .transport button,
    .sides,
    .sides button {
      flex: 1 1 auto;
      max-width: none;
    }
    .views button {
      padding: 0 7px;
    }
    .sides button {
      min-width: 0;
    }
    .sides button:first-child {
      flex-grow: 0;
    }
    .sides button + button {
      flex-basis: 0;
    }
    .count {
      width: 5em;
      text-align: end;
    }
    select {
      margin: 0 2px;
    }
  }
</style>

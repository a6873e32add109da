<!-- @component Through whose eyes the game is seen. -->
<script lang="ts">
  import { PLAYERS } from "../../engine/browser.ts";
  import type { Playback } from "./playback.svelte.ts";
  import PlayerName from "./PlayerName.svelte";

  let { playback }: { playback: Playback } = $props();

  const { players } = $derived(playback.state);
  const isShared = $derived(players[0].name === players[1].name);
</script>

<div role="group" aria-label="Through whose eyes" title="Change side (f)">
  <button aria-pressed={playback.as === "all"} onclick={() => (playback.as = "all")}>
    Reveal all
  </button>
  {#each PLAYERS as player (player)}
    {const label = $derived(`As ${players[player].name}${isShared ? ` (${player + 1})` : ""}`)}
    <button
      class="player"
      aria-label={label}
      title={label}
      aria-pressed={playback.as === player}
      onclick={() => (playback.as = player)}
    >
      As <PlayerName {player} {players} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    min-width: 0;
    padding: 2px;
    border-radius: 9px;
    background: var(--bg);
  }
  button {
    flex: none;
    gap: 5px;
    min-height: 30px;
    padding: 0 7px;
    border-color: transparent;
    background: none;
    color: var(--text-muted);
    font-size: 13px;
  }
  .player {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 150px;
  }
  [aria-pressed="true"] {
    border-color: var(--text-muted);
    background: var(--surface);
    color: var(--text);
  }
  @container (max-width: 720px) {
    div {
      flex: auto;
    }
    .player {
      flex: auto;
      max-width: none;
    }
  }
  @container (max-width: 240px) {
    div {
      flex-direction: column;
    }
    button {
      min-height: 28px;
    }
  }
</style>

<!-- @component The way from one mistake or blunder to the next, and back. -->
<script lang="ts">
  import { PLAYERS, type Pair, type PlayerInfo } from "../../engine/browser.ts";
  import { briefNames } from "../game/tell-apart.ts";
  import Icon from "../shell/Icon.svelte";
  import { SLIPS, type Mistakes, type Slip } from "./mistakes.svelte.ts";

  let { mistakes, players }: { mistakes: Mistakes; players: Pair<PlayerInfo> } = $props();

  const names = $derived(briefNames(players));
</script>

<div class="bar row">
  <select aria-label="Whose mistakes" title="Whose mistakes" bind:value={mistakes.whose}>
    {#each PLAYERS as player (player)}<option value={player}>{names[player]}</option>{/each}
    <option value="all">Both</option>
  </select>
  {#each Object.keys(SLIPS) as Slip[] as slip (slip)}
    <div class="row">
      <button
        aria-label="Previous {slip}"
        title="Previous {slip} (Shift+{slip[0]})"
        disabled={mistakes.find(slip, -1) === null}
        onclick={() => mistakes.go(slip, -1)}
      >
        <Icon name="back" />
      </button>
      <button
        class="next"
        aria-label="Next {slip}"
        title="Next {slip} ({slip[0]})"
        disabled={mistakes.find(slip, 1) === null}
        onclick={() => mistakes.go(slip, 1)}
      >
        {slip}<Icon name="forward" />
      </button>
    </div>
  {/each}
</div>

<style>
  div {
    gap: 0;
  }
  .bar {
    --icon-size: 13px;
    gap: 6px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--border);
    font-size: 12px;
  }
  select,
  button {
    min-height: 28px;
    padding: 0 6px;
  }
  select {
    flex: 1;
    width: 0;
    padding: 0 2px;
    text-overflow: ellipsis;
  }
  button {
    gap: 1px;
    border-radius: 7px 0 0 7px;
  }
  .next {
    margin-left: -1px;
    border-radius: 0 7px 7px 0;
    text-transform: capitalize;
  }
</style>

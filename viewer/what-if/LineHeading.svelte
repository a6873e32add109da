<!-- @component Stands in for the game's heading while a what-if line is shown. -->
<script lang="ts">
  import {
    LEVELS,
    otherPlayer,
    PLAYERS,
    writeLog,
    type GameCreated,
  } from "../../engine/browser.ts";
  import { narrateStatus } from "../game/narrate.ts";
  import type { WhatIfLine, Playback } from "../game/playback.svelte.ts";
  import PlayerName from "../game/PlayerName.svelte";
  import { briefNames } from "../game/tell-apart.ts";
  import { download } from "../log-file.ts";
  import Icon from "../shell/Icon.svelte";
  import BringBack from "./BringBack.svelte";
  import type { WhatIf } from "./what-if.svelte.ts";

  interface Props {
    line: WhatIfLine;
    fileName: string;
    playback: Playback;
    whatIf: WhatIf;
  }

  let { line, fileName, playback, whatIf }: Props = $props();

  const { players } = $derived(playback.state);
  const names = $derived(briefNames(players));
  const prompt = $derived.by(() => {
    const { shooter, thinking, problem } = whatIf;
    if (problem) return problem;
    if (shooter !== null)
      return `Fire for ${names[shooter]}, at ${names[otherPlayer(shooter)]}'s waters.`;
    return thinking ? `${names[thinking.player]} is aiming…` : `${narrateStatus(playback.state)}.`;
  });

  function save(): void {
    const name = `${fileName.replace(/\.jsonl$/, "")}-what-if-${line.from}.jsonl`;
    const created = line.log.events[0] as GameCreated;
    const whatIfFrom = Math.min(line.from, created.whatIfFrom ?? Infinity);
    const text = writeLog(line.log.events.with(0, { ...created, whatIfFrom }));
    download({ name, bytes: new TextEncoder().encode(text) });
  }
</script>

<svelte:head>
  <title>What if · {players[0].name} vs {players[1].name} · Battleship</title>
</svelte:head>

<section class="row" aria-label="What-if line">
  <h1 class="row"><Icon name="aim" />What if <small>from step {line.from}</small></h1>
  <p class="clipped" role="status" title={prompt}>{prompt}</p>
  <div class="hands row">
    {#each PLAYERS as player (player)}
      <label class="row">
        <PlayerName {player} {players} />
        <select
          aria-label="Who fires for {players[player].name}"
          bind:value={() => whatIf.hands[player], (hand) => whatIf.hand(player, hand)}
        >
          {#each ["you", ...LEVELS] as hand (hand)}<option>{hand}</option>{/each}
        </select>
      </label>
    {/each}
  </div>
  <div class="actions row">
    <BringBack {whatIf} />
    <button class="quiet" aria-label="Download the line" title="Download the line" onclick={save}>
      <Icon name="download" />
    </button>
    <button
      aria-label="Drop the line"
      title="Back to the saved game (w)"
      onclick={() => whatIf.toggle()}
    >
      <Icon name="close" />Drop
    </button>
  </div>
</section>

<style>
  section {
    gap: 4px 14px;
    min-height: 38px;
    padding: 0 4px 0 10px;
    border: 1px dashed var(--what-if);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--what-if) 10%, var(--surface));
  }
  h1 {
    flex-wrap: wrap;
    gap: 0 6px;
    color: var(--what-if);
    font-size: 16px;
    white-space: nowrap;
  }
  small {
    font-size: 13px;
    font-weight: 400;
  }
  p {
    flex: 1;
    font-weight: 600;
  }
  .hands {
    gap: 12px;
  }
  label {
    gap: 6px;
    min-width: 0;
    max-width: 210px;
    font-size: 13px;
  }
  .actions {
    gap: 2px;
  }
  select,
  button {
    flex: none;
    min-height: 28px;
    padding: 0 7px;
  }
  @media (max-width: 820px) {
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      padding-block: 5px;
    }
    .actions {
      grid-area: 1 / 2;
      justify-self: end;
    }
  }
  @media (max-width: 560px) {
    p,
    .hands {
      grid-column: 1 / -1;
    }
  }
</style>

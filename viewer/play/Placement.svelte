<!-- @component A fleet to arrange. It starts out random, so that it can be played as it stands. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    emptyBoard,
    findFleetFault,
    findShipFault,
    randomFleet,
    randomHex,
    seededRandom,
    type RuleSet,
    type Ship,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import { recallDraft, rememberDraft } from "./draft.ts";
  import ShipHandle from "./ShipHandle.svelte";

  interface Props {
    rules: RuleSet;
    /** A fleet that is ready early waits here for the other player. */
    hasBegun: boolean;
    onplace: (ships: Ship[]) => void;
  }

  let { rules, hasBegun, onplace }: Props = $props();

  const shuffle = (): Ship[] => randomFleet(rules, seededRandom(randomHex())) ?? [];

  const draft = untrack(() => recallDraft(rules));
  let ships: Ship[] = $state.raw(draft?.ships ?? shuffle());
  let isReady = $state(draft?.isReady ?? false);
  const fault = $derived(findFleetFault(rules, ships));

  $effect(() => {
    if (!fault) rememberDraft({ ships, isReady });
  });

  $effect(() => {
    if (isReady && hasBegun) untrack(() => onplace(ships));
  });
</script>

<Board {rules} board={{ ...emptyBoard(rules.size), ships }} label="Your waters">
  {#snippet overlay()}
    {#each isReady ? [] : ships as ship, place (place)}
      <ShipHandle
        {rules}
        {ship}
        clashes={findShipFault(rules, ship, ships.toSpliced(place, 1)) !== null}
        onmove={(moved) => (ships = ships.with(place, moved))}
      />
    {/each}
  {/snippet}
</Board>
<div>
  <button disabled={isReady} onclick={() => (ships = shuffle())}>Random</button>
  <button
    class={{ primary: !isReady }}
    disabled={fault !== null || (isReady && hasBegun)}
    onclick={() => (isReady = !isReady)}
  >
    {isReady ? "Rearrange" : "Ready"}
  </button>
  <p class={fault ? "fault" : "muted"} role="status">
    {#if fault}
      Not yet: {fault.message}.
    {:else if isReady}
      Your fleet is ready.
    {:else}
      Drag a ship to move it, and click it to turn it. Or Tab to it, and use the arrow keys and
      Enter.
    {/if}
  </p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin: 10px 0 0 22px;
  }
  p {
    grid-column: span 2;
    min-height: 3em;
    font-size: 13px;
  }
  .fault {
    color: var(--bad);
  }
</style>

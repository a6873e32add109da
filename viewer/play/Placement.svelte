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
    type Player,
    type RuleSet,
    type Ship,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import { ignoreDoubleTap } from "./double-tap.ts";
  import { recallDraft, rememberDraft, type DraftFleet } from "./draft.ts";
  import ShipHandle from "./ShipHandle.svelte";
  import { touchScreen } from "./touch-screen.ts";

  interface Props {
    rules: RuleSet;
    room: string;
    seat: Player;
    /** A fleet that is ready early waits here for the other player. */
    hasBegun: boolean;
    onplace: (ships: Ship[]) => void;
  }

  let { rules, room, seat, hasBegun, onplace }: Props = $props();

  const recalled = (): DraftFleet | null => recallDraft(room, seat, rules);
  const shuffled = (): DraftFleet => ({
    ships: randomFleet(rules, seededRandom(randomHex())) ?? [],
    isReady: false,
  });

  let draft = $state.raw(recalled() ?? shuffled());
  const { ships, isReady } = $derived(draft);
  const fault = $derived(findFleetFault(rules, ships));

  function change(changed: Partial<DraftFleet>): void {
    draft = { ...draft, ...changed };
    if (!fault) rememberDraft(room, seat, draft);
  }
  change({});

  function markReady(click: MouseEvent): void {
    ignoreDoubleTap(click);
    change({ isReady: true });
  }

  $effect(() => {
    if (isReady && hasBegun) untrack(() => onplace(ships));
  });
</script>

<!-- Another tab has changed the fleet. -->
<svelte:window onstorage={() => (draft = recalled() ?? draft)} />

<Board {rules} board={{ ...emptyBoard(rules.size), ships }} label="Your waters">
  {#snippet overlay()}
    {#each isReady ? [] : ships as ship, place (place)}
      <ShipHandle
        {rules}
        {ship}
        clashes={findShipFault(rules, ship, ships.toSpliced(place, 1)) !== null}
        onmove={(moved) => change({ ships: ships.with(place, moved) })}
      />
    {/each}
  {/snippet}
</Board>
<div>
  <button
    disabled={isReady && hasBegun}
    onclick={() => change(isReady ? { isReady: false } : shuffled())}
  >
    {isReady ? "Rearrange" : "Random"}
  </button>
  <!-- Once pressed it is not truly disabled, which would take the focus from it. -->
  <button
    class={{ primary: !isReady, muted: isReady }}
    disabled={fault !== null}
    aria-disabled={isReady || undefined}
    onclick={markReady}
  >
    Ready
  </button>
  <p class={fault ? "bad" : "muted"} role="status">
    {#if fault}
      Not yet: {fault.message}.
    {:else if isReady}
      Your fleet is ready.
    {:else if touchScreen.current}
      Drag a ship to move it, and tap it to turn it.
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
    align-content: start;
    gap: 8px;
    margin: 10px 0 0 var(--board-gutter);
  }
  p {
    grid-column: span 2;
    min-height: 3em;
    font-size: 13px;
  }
</style>

<!-- @component A fleet's ships in miniature, with the sunk ones struck out. -->
<script lang="ts">
  import { plural, shipLength, shipName, type Board, type RuleSet } from "../../engine/browser.ts";
  import Hull from "./Hull.svelte";
  import { isSunk } from "./wrecks.ts";

  let { rules, board }: { rules: RuleSet; board: Board } = $props();

  const GAP = 40;

  const lost = $derived(board.ships?.filter((s) => isSunk(board, s)).map(shipLength) ?? board.sunk);
  const ships = $derived.by(() => {
    const unmatched = [...lost];
    let end = 0;
    return board.lengths.map((length) => {
      const sunk = unmatched.includes(length);
      if (sunk) unmatched.splice(unmatched.indexOf(length), 1);
      end += length * 100 + GAP;
      return { length, sunk, x: end - length * 100 - GAP, end };
    });
  });
  const width = $derived(ships.at(-1)?.end ?? 100);
  const status = $derived.by(() => {
    if (ships.length === 0) return ["No fleet", "yet"];
    if (board.ships || rules.announceSinking) {
      return [`${ships.length - lost.length} of ${ships.length}`, "afloat"];
    }
    return [plural(board.marks.filter((mark) => mark === "hit").length, "hit"), "taken"];
  });
  const afloat = $derived(ships.filter(({ sunk }) => !sunk).map(({ length }) => shipName(length)));
</script>

<div class="fleet row">
  <svg
    viewBox="0 0 {width} 100"
    preserveAspectRatio="xMinYMid"
    role="img"
    aria-label="Ships not known to be sunk: {afloat.join(', ') || 'none'}"
  >
    {#each ships as { length, sunk, x }, place (place)}
      <g transform="translate({x})">
        <g class={{ sunk }}><Hull {length} /></g>
        {#if sunk}<path d="M{length * 50 - 30} 20l60 60m0-60l-60 60" />{/if}
      </g>
    {/each}
  </svg>
  <span class="muted">{status[0]}<span class="word">{` ${status[1]}`}</span></span>
</div>

<style>
  .fleet {
    gap: 6px;
    height: 24px;
    font-size: 12px;
    white-space: nowrap;
    container-type: inline-size;
    contain: strict;
  }
  svg {
    flex: 1;
    width: 0;
    height: 17px;
  }
  @container (max-width: 260px) {
    .word {
      display: none;
    }
  }
  .sunk {
    opacity: 0.25;
  }
  path {
    stroke: var(--bad);
    stroke-linecap: round;
    stroke-width: 15;
  }
</style>

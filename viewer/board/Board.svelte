<!-- @component One player's waters, as wide as its parent. It only draws what it is given. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import {
    colLabel,
    rowLabel,
    type Board,
    type Ship as ShipAt,
    type Square,
  } from "../../engine/browser.ts";
  import { looksOf } from "./looks.ts";
  import Marks from "./Marks.svelte";
  import Ship from "./Ship.svelte";
  import Squares from "./Squares.svelte";
  import { isSunk } from "./wrecks.ts";

  interface Props extends Omit<ComponentProps<typeof Squares>, "looks" | "last"> {
    /** From the state of a log, or of a player's view. */
    board: Board;
    /** Only for a fleet that is hidden, whose unshot squares are `unknown`: see `knownWrecks`. */
    wrecks?: readonly ShipAt[];
    /** The shot to put the sight on. */
    last?: Square | null;
    /** Both fill the sea exactly: one under the ships, one over all. Neither takes the pointer. */
    underlay?: Snippet;
    overlay?: Snippet;
  }

  let { rules, board, wrecks, last = null, underlay, overlay, ...squares }: Props = $props();

  const size = $derived(rules.size);
  const lines = $derived(Array.from({ length: size }, (_, line) => line));
  const sunk = $derived(board.ships?.filter((ship) => isSunk(board, ship)) ?? wrecks ?? []);
  const looks = $derived(looksOf(board, sunk, wrecks !== undefined));
  const ruling = $derived(lines.map((at) => (at ? `M${at} 0v${size}M0 ${at}h${size}` : "")));
</script>

<div class="board" style:--size={size}>
  <div class="labels cols" aria-hidden="true">
    {#each lines as col (col)}
      <span class={{ lit: col === last?.col }}>{colLabel(rules, col)}</span>
    {/each}
  </div>
  <div class="labels rows" aria-hidden="true">
    {#each lines as row (row)}
      <span class={{ lit: row === last?.row }}>{rowLabel(rules, row)}</span>
    {/each}
  </div>
  <div class="sea">
    <div class="layer">{@render underlay?.()}</div>
    <svg class="layer" viewBox="0 0 {size} {size}" aria-hidden="true">
      <path class="ruling" d={ruling.join("")} />
      {#each board.ships ?? sunk as ship, place (place)}
        <Ship {ship} sunk={sunk.includes(ship)} />
      {/each}
    </svg>
    <Marks {size} {looks} {last} />
    <Squares {rules} {looks} {last} {...squares} />
    <div class="layer">{@render overlay?.()}</div>
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template: ". cols" 20px "rows sea" auto / var(--board-gutter) minmax(0, 1fr);
    container-type: inline-size;
    user-select: none;
    -webkit-user-select: none;
  }
  .labels {
    display: flex;
    color: var(--text-muted);
    font-size: min(var(--label-size), 72cqw / var(--size));
    line-height: 1;
  }
  .cols {
    grid-area: cols;
    contain: strict;
  }
  .rows {
    grid-area: rows;
    flex-direction: column;
    padding-right: 3px;
    contain: strict;
  }
  span {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: 0;
    min-height: 0;
  }
  .lit {
    color: var(--text);
    font-weight: 800;
  }
  .sea {
    position: relative;
    grid-area: sea;
    aspect-ratio: 1;
    border-radius: 6px;
    background: radial-gradient(circle at 35% 25%, var(--sea), var(--sea-deep) 95%);
    box-shadow: var(--shadow);
    container-type: size;
    contain: size layout;
    forced-color-adjust: none;
  }
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  .ruling {
    stroke: var(--sea-line);
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }
</style>

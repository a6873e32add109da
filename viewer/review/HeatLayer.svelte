<!-- @component The chance of a ship on each unshot square, as colour and as a figure. -->
<script lang="ts">
  import { wholePercent, type Board, type HeatMap } from "../../engine/browser.ts";

  interface Props {
    board: Board;
    map: HeatMap;
    /** The map is another step's, kept until this one's comes so that nothing flickers. */
    stale: boolean;
  }

  let { board, map, stale }: Props = $props();

  const odds = $derived(
    map.cover.flat().map((cover, index) => (board.marks[index] ? 0 : cover / (map.layouts ?? 1))),
  );
  const best = $derived(Math.max(...odds) || 1);
</script>

<div class={["heat", { stale }]} style:--size={board.size} aria-hidden="true">
  {#each odds as chance, index (index)}
    <span
      class={{ best: chance === best }}
      style:--heat="{Math.round((100 * chance) / best)}%"
      data-odds={chance > 0 ? wholePercent(chance) : undefined}
    ></span>
  {/each}
</div>

<style>
  .heat {
    --cool: light-dark(#fffbea, #222a55);
    --hot: light-dark(#ff9a3d, #d1481f);
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    height: 100%;
    color: light-dark(#17212e, #fff);
    font-size: min(13px, 44cqw / var(--size));
    font-weight: 600;
    line-height: 1.25;
  }
  [data-odds] {
    --tint: color-mix(in oklab, var(--hot) var(--heat), var(--cool));
    display: grid;
    place-content: center;
    margin: 1px;
    border-radius: 4px;
    background: var(--tint);
  }
  /* The colour lies under a ship, and the figure over it. */
  [data-odds]::after {
    z-index: 1;
    padding: 0 0.25em;
    border-radius: 0.4em;
    background: var(--tint);
    content: attr(data-odds);
  }
  .stale [data-odds]::after {
    opacity: 0;
    transition: opacity 100ms 150ms;
  }
  .best {
    box-shadow: inset 0 0 0 2px currentColor;
    font-weight: 800;
  }
</style>

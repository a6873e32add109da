<!-- @component The chance of a ship on each unshot square, as colour and as a figure. -->
<script lang="ts">
  import type { HeatMap } from "../../engine/ai/heat-map.ts";
  import { wholePercent } from "../../engine/formats/figures.ts";
  import type { Board } from "../../engine/rules/board.ts";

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
    <span class={{ best: chance === best }} style:--heat={(chance / best).toFixed(2)}>
      {chance > 0 ? wholePercent(chance) : ""}
    </span>
  {/each}
</div>

<style>
  .heat {
    display: grid;
    grid-template: repeat(var(--size), minmax(0, 1fr)) / repeat(var(--size), minmax(0, 1fr));
    height: 100%;
    contain: strict;
    font-size: min(14px, 36cqw / var(--size));
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .stale {
    opacity: 0.35;
    transition: opacity 150ms 120ms;
  }
  span {
    display: grid;
    place-content: center;
    margin: 1px;
    border-radius: 4px;
    --hot: color-mix(in oklab, light-dark(#ff8a1f, #d9480f) calc(var(--heat) * 100%), var(--warm));
    --warm: light-dark(#fff6c9, #5b3a8c);
    background: color-mix(in srgb, var(--hot) calc(25% + var(--heat) * 58%), transparent);
    color: light-dark(#17212e, #fff);
  }
  span:empty {
    background: none;
  }
  .best:not(:empty) {
    box-shadow: inset 0 0 0 2px currentColor;
    font-weight: 800;
  }
</style>

<!-- @component The chance of a ship on each unshot square, as colour and as a figure. -->
<script lang="ts">
  import { squareIndex, wholePercent, type Square } from "../../engine/browser.ts";

  interface Props {
    size: number;
    /** In row order, and null where there had been a shot. */
    odds: readonly (number | null)[];
    /** The square that has just been fired at. Its figure moves aside for the mark. */
    shot: Square | undefined;
    /** The map is another step's, kept until this one's comes so that nothing flickers. */
    stale: boolean;
  }

  let { size, odds, shot, stale }: Props = $props();

  /** A smaller square has only its colour, since no figure that fits could be read. */
  const PIXELS_FOR_A_FIGURE = 18;

  let width = $state(0);
  const best = $derived(Math.max(...odds.map(Number)) || 1);
  const shotIndex = $derived(shot && squareIndex(size, shot));
</script>

<div
  class={["heat", { stale, figures: width / size >= PIXELS_FOR_A_FIGURE }]}
  style:--size={size}
  aria-hidden="true"
  bind:clientWidth={width}
>
  {#each odds as chance, index (index)}
    <span
      class={{ best: chance === best, shot: index === shotIndex }}
      style:--heat="{Math.round((100 * Number(chance)) / best)}%"
      data-odds={chance || (chance === 0 && index === shotIndex) ? wholePercent(chance) : undefined}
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
    font-size: clamp(11px, 44cqw / var(--size), 13px);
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
  .figures [data-odds]::after {
    z-index: 1;
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: var(--tint);
    content: attr(data-odds);
  }
  .figures .shot::after {
    outline: 1px solid var(--sight);
    translate: 0 calc(42cqw / var(--size));
    z-index: 2;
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

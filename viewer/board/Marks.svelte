<!-- @component Every shot on a board. Each kind has its own shape, and is one path however many. -->
<script lang="ts">
  import { squareAt, type Square } from "../../engine/browser.ts";
  import type { Look } from "./looks.ts";

  let { size, looks, last }: { size: number; looks: readonly Look[]; last: Square | null } =
    $props();

  const RING = "m-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0";
  const CROSS = "m-.16-.16l.32 .32m0-.32l-.32 .32";
  const BURST =
    "m0 .37l.08-.176 .182 .068-.068-.182 .176-.08-.176-.08 .068-.182-.182 .068-.08-.176" +
    "-.08 .176-.182-.068 .068 .182-.176 .08 .176 .08-.068 .182 .182-.068z";

  function path(look: Look, shape: string): string {
    let drawn = "";
    looks.forEach((seen, index) => {
      if (seen !== look) return;
      const { row, col } = squareAt(size, index);
      drawn += `M${col + 0.5} ${row + 0.5}${shape}`;
    });
    return drawn;
  }
</script>

<svg class="marks" viewBox="0 0 {size} {size}" aria-hidden="true">
  <path class="clear" d={path("clear", "h0")} />
  <path class="miss" d={path("miss", RING)} />
  <path class="hit" d={path("hit", BURST)} />
  <path class="core" d={path("hit", "h0")} />
  <path class="sunk" d={path("sunk", CROSS)} />
</svg>
{#if last}
  <div
    class="sight"
    style:width="{100 / size}%"
    style:translate="{last.col * 100}% {last.row * 100}%"
  >
    <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
      <circle r="0.46" />
      <path d="M0-.34v-.24M0 .34v.24M-.34 0h-.24M.34 0h.24" />
    </svg>
  </div>
{/if}

<style>
  .marks,
  .sight {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
    /* A layer of its own, so that a step does not redraw the sea and the ships under it. */
    will-change: transform;
  }
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  path,
  circle {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .clear {
    stroke: var(--splash);
    stroke-width: 0.12;
  }
  .miss {
    fill: color-mix(in srgb, var(--splash) 18%, transparent);
    stroke: var(--splash);
    stroke-width: 0.055;
  }
  .hit {
    fill: var(--fire);
    stroke: #fff3e0;
    stroke-width: 0.03;
  }
  .core {
    stroke: #ffd84d;
    stroke-width: 0.2;
  }
  .sunk {
    stroke: #ff6f61;
    stroke-width: 0.1;
  }
  .sight {
    stroke: var(--sight);
    stroke-width: 0.07;
    animation: aim 180ms ease-out;
  }
  @keyframes aim {
    from {
      scale: 1.5;
    }
  }
</style>

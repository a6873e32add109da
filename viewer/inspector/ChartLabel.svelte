<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";
  import type { Attempt } from "./attempts.ts";
  import { FONT_SIZE, labelLines, LINE_HEIGHT, type ChartArrow } from "./chart.ts";

  interface Props extends Omit<SVGAttributes<SVGGElement>, "result"> {
    arrow: ChartArrow;
    result: Attempt["result"] | undefined;
  }

  let { arrow, result, ...button }: Props = $props();

  const { x, y, width, height } = $derived(arrow.label);
  const lines = $derived(labelLines(arrow));
</script>

<g
  {...button}
  class={result}
  transform="translate({x} {y})"
  font-size={FONT_SIZE}
  aria-label="Arrow {lines.join(' ')} from {arrow.source} to {arrow.target ?? 'itself'}"
  aria-current={result === "taken"}
>
  <rect {width} {height} rx="5" />
  {#each lines as line, row (row)}
    <text class={{ guard: row > 0 }} x={width / 2} y={(row + 1) * LINE_HEIGHT}>{line}</text>
  {/each}
  <circle cx={width - 2} r="6.5" />
  <path
    transform="translate({width - 2})"
    d={result === "taken" ? "M-3 0l2 2.5l4 -5" : "M-2.5 -2.5l5 5m0 -5l-5 5"}
  />
</g>

<style>
  g {
    cursor: pointer;
  }
  g:focus,
  g:focus-visible:focus {
    outline: none;
  }
  rect {
    fill: var(--surface);
    stroke: var(--border);
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
  .guard {
    fill: var(--text-muted);
  }
  circle,
  path {
    fill: none;
    stroke-width: 1.6;
  }
  .taken rect {
    fill: color-mix(in srgb, var(--accent) 14%, var(--surface));
    stroke: var(--accent);
    stroke-width: 2;
  }
  .taken text {
    fill: var(--text);
    font-weight: 700;
  }
  .taken circle {
    fill: var(--accent);
  }
  .taken path {
    stroke: var(--accent-text);
  }
  .blocked circle {
    fill: var(--surface);
    stroke: var(--bad);
    stroke-width: 1;
  }
  .blocked path {
    stroke: var(--bad);
  }
  g:hover rect {
    stroke: var(--accent);
  }
  g[aria-pressed="true"] rect,
  g:focus-visible rect {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  g[aria-pressed="true"] rect {
    stroke-dasharray: 4 2;
  }
</style>

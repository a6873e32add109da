<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";
  import { plural } from "../../engine/browser.ts";
  import type { Attempt } from "./attempts.ts";
  import { FONT_SIZE, labelLines, LINE_HEIGHT, type ChartArrow } from "./chart.ts";

  interface Props extends Omit<SVGAttributes<SVGGElement>, "result"> {
    arrow: ChartArrow;
    result: Attempt["result"] | undefined;
    /** How often it was taken. */
    count: number;
  }

  let { arrow, result, count, ...button }: Props = $props();

  const { x, y, width, height } = $derived(arrow.label);
  const name = $derived(
    `Arrow ${labelLines(arrow).join(" ")} from ${arrow.source} to ${arrow.target ?? "itself"}`,
  );
  const countWidth = $derived(7 + 5.5 * String(count).length);
  /** The marks stand beside the last line, which is the one that tells stacked arrows apart. */
  const marksY = $derived(height - 8);
</script>

<g
  {...button}
  class={[result, { unused: count === 0 }]}
  transform="translate({x} {y})"
  font-size={FONT_SIZE}
  aria-current={result === "taken"}
>
  <title>{name}, taken {plural(count, "time")}</title>
  <rect class="label" {width} {height} rx="4" />
  {#each arrow.lines as line, row (row)}
    <text class={{ guard: line[0] === "[" }} x={width / 2} y={(row + 1) * LINE_HEIGHT - 0.5}>
      {line}
    </text>
  {/each}
  <circle cx="-2" cy={marksY} r="6" />
  <path
    transform="translate(-2 {marksY})"
    d={result === "taken" ? "M-3 0l2 2.5l4 -5" : "M-2.3 -2.3l4.6 4.6m0 -4.6l-4.6 4.6"}
  />
  {#if count > 0}
    <rect class="pill" x={width - 4} y={marksY - 6.5} width={countWidth} height="13" rx="6.5" />
    <text class="count" x={width - 4 + countWidth / 2} y={marksY + 3.3}>{count}</text>
  {/if}
</g>

<style>
  g {
    cursor: pointer;
  }
  g:focus,
  g:focus-visible:focus {
    outline: none;
  }
  .label {
    fill: var(--surface);
    stroke: var(--border);
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
  .guard,
  .unused text {
    fill: var(--text-muted);
  }
  circle,
  path {
    fill: none;
    stroke-width: 1.6;
  }
  .pill {
    fill: var(--text-muted);
  }
  .count {
    fill: var(--surface);
    font-size: 9.5px;
    font-weight: 700;
  }
  .taken .label {
    fill: color-mix(in srgb, var(--accent) 14%, var(--surface));
    stroke: var(--accent);
    stroke-width: 2;
  }
  .taken .guard {
    fill: var(--text);
  }
  .taken circle,
  .taken .pill {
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
  g:hover .label {
    stroke: var(--accent);
  }
  g[aria-pressed="true"] .label,
  g:focus-visible .label {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  g[aria-pressed="true"] .label {
    stroke-dasharray: 4 2;
  }
</style>

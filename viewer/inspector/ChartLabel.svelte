<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";
  import { plural } from "../../engine/browser.ts";
  import type { Attempt } from "./attempts.ts";
  import { FONT_SIZE, labelLines, LINE_HEIGHT, type ChartArrow } from "./chart.ts";

  interface Props extends Omit<SVGAttributes<SVGGElement>, "result"> {
    arrow: ChartArrow;
    result: Attempt["result"] | "never" | undefined;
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
  class={result}
  transform="translate({x} {y})"
  font-size={FONT_SIZE}
  aria-current={result === "taken"}
>
  <title>
    {name}, taken {result === "never" ? "never under these rules" : plural(count, "time")}
  </title>
  <rect class="label" {width} {height} rx="4" />
  {#each arrow.lines as line, row (row)}
    <text x={width / 2} y={(row + 1) * LINE_HEIGHT - 0.5}>
      {line}
    </text>
  {/each}
  <circle cx="-2" cy={marksY} r="6" />
  <path
    transform="translate(-2 {marksY})"
    d={result === "taken" ? "M-3 0l2 2.5l4 -5" : "M-3 0h6"}
  />
  {#if count > 0}
    <rect class="pill" x={width - 4} y={marksY - 6.5} width={countWidth} height="13" rx="6.5" />
    <text class="count" x={width - 4 + countWidth / 2} y={marksY + 3.3}>{count}</text>
  {/if}
</g>

<style>
  g {
    cursor: pointer;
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
  .never:not(:hover, :focus-visible) text {
    opacity: 0.28;
  }
  .never .label {
    stroke-opacity: 0.4;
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
  .taken circle,
  .taken .pill {
    fill: var(--accent);
  }
  .taken path {
    stroke: var(--accent-text);
  }
  .blocked circle {
    fill: var(--surface);
    stroke: var(--text-muted);
    stroke-width: 1;
  }
  .blocked path {
    stroke: var(--text-muted);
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

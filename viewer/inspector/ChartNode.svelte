<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";
  import type { ChartState } from "./chart.ts";

  interface Props extends SVGAttributes<SVGGElement> {
    state: ChartState;
    active: boolean;
    /** Said after its name. */
    note: string;
  }

  let { state, active, note, ...button }: Props = $props();

  const { width, height, type } = $derived(state);
  const leaf = $derived(type !== "compound" && type !== "parallel");
  const middle = $derived(leaf ? height / 2 : 11);
</script>

<g
  {...button}
  class={{ leaf, active, region: state.region }}
  transform="translate({state.x} {state.y})"
  aria-current={active}
>
  <title>State {state.path}{type === "parallel" ? " parallel" : ""}</title>
  <rect class="box" {width} {height} rx="7" />
  {#if type === "final"}<rect
      class="final"
      x="3"
      y="3"
      width={width - 6}
      height={height - 6}
      rx="4"
    />{/if}
  {#if state.initial}
    <circle class="initial" cx="-3" cy="-8" r="2.5" />
    <path d="M-3 -8Q9 -9 10 -1M6.5 -4L10 -1L12.5 -4.5" />
  {/if}
  <circle class="lamp" cx="11" cy={middle} r="2.8" />
  <text x="18" y={middle + 3.8}>{state.name}<tspan class="note" dx="6">{note}</tspan></text>
</g>

<style>
  g {
    cursor: pointer;
    outline: none;
  }
  .box {
    fill: color-mix(in srgb, var(--text) 3%, transparent);
    stroke: color-mix(in srgb, var(--text-muted) 45%, var(--surface));
  }
  .region .box {
    stroke-dasharray: 5 3;
  }
  .leaf .box {
    fill: var(--surface);
    stroke: var(--text-muted);
  }
  .final,
  circle,
  path {
    fill: none;
    stroke: var(--text-muted);
  }
  .initial {
    fill: var(--text-muted);
  }
  text {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }
  .note {
    fill: var(--text-muted);
    font-weight: 400;
  }
  .active .box {
    fill: color-mix(in srgb, var(--accent) 6%, transparent);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .active .lamp,
  .leaf.active .box {
    fill: var(--accent);
    stroke: var(--accent);
  }
  .leaf.active text,
  .leaf.active .note,
  .leaf.active .lamp {
    fill: var(--accent-text);
  }
  .leaf.active .lamp,
  .leaf.active .final {
    stroke: var(--accent-text);
  }
  g:hover .box {
    stroke-width: 2;
  }
  g[aria-pressed="true"] rect.box,
  g:focus-visible rect.box {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  g[aria-pressed="true"] rect.box {
    stroke-dasharray: 4 2;
  }
</style>

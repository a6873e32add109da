<script lang="ts">
  import type { Attempt } from "./attempts.ts";
  import { isWithin, type Chart } from "./chart.ts";
  import ChartLabel from "./ChartLabel.svelte";
  import ChartNode from "./ChartNode.svelte";
  import type { ChartPart } from "./filter.ts";

  interface Props {
    chart: Chart;
    /** The active leaves. */
    active: readonly string[];
    attempts: readonly Attempt[];
    /** The state or arrow whose steps are listed. */
    part: ChartPart | null;
  }

  let { chart, active, attempts, part = $bindable() }: Props = $props();

  const id = $props.id();
  /** The chart is one stop for Tab; ↑ and ↓ move within it. */
  let focused = $state(0);
  let pane: HTMLElement | undefined = $state();

  const results = $derived(new Map(attempts.map(({ arrow, result }) => [arrow.id, result])));
  const phase = $derived(chart.states.find(({ path }) => path === active[0]?.split(".")[0]));
  const taken = $derived(attempts.filter(({ result }) => result === "taken"));
  const litTop = $derived(Math.min(phase?.y ?? 0, ...taken.map(({ arrow }) => arrow.label.y)));

  // A pane smaller than the chart follows what is lit, and keeps still within a phase.
  $effect(() => {
    if (!pane || !phase) return;
    const scale = (pane.firstElementChild?.clientWidth ?? 0) / chart.width;
    pane.scrollTop = (litTop - 12) * scale;
    pane.scrollLeft = (phase.x + phase.width / 2) * scale - pane.clientWidth / 2;
  });

  function onkeydown(event: KeyboardEvent, target: ChartPart, place: number): void {
    const buttons = pane?.querySelectorAll<SVGElement>("[role=button]") ?? [];
    if (event.key === "Enter" || event.key === " ") part = part === target ? null : target;
    else if (event.key === "ArrowDown") buttons[place + 1]?.focus();
    else if (event.key === "ArrowUp") buttons[place - 1]?.focus();
    else return;
    event.preventDefault();
    // Space would also start the page's autoplay.
    event.stopPropagation();
  }

  const button = (target: ChartPart, place: number) => ({
    role: "button",
    tabindex: place === focused ? 0 : -1,
    "aria-pressed": part === target,
    onclick: () => (part = part === target ? null : target),
    onfocusin: () => (focused = place),
    onkeydown: (event: KeyboardEvent) => onkeydown(event, target, place),
  });
</script>

<div class="pane" bind:this={pane}>
  <svg
    viewBox="0 0 {chart.width} {chart.height}"
    style:max-width="{chart.width}px"
    style:min-width="{chart.width * 0.85}px"
    role="group"
    aria-label="Statechart of the game machine. Up and Down move between its states and arrows."
  >
    {#each ["plain", "taken"] as name (name)}
      <marker
        id="{id}-{name}"
        class={name}
        viewBox="0 0 10 10"
        refX="9"
        refY="5"
        markerUnits="userSpaceOnUse"
        markerWidth={name === "taken" ? 12 : 8}
        markerHeight={name === "taken" ? 12 : 8}
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
    {/each}
    {#each chart.states as state, place (state.path)}
      {const isActive = $derived(active.some((leaf) => isWithin(leaf, state.path)))}
      <ChartNode {state} active={isActive} {...button(state, place)} />
    {/each}
    {#each chart.arrows as arrow (arrow.id)}
      {const name = $derived(results.get(arrow.id) === "taken" ? "taken" : "plain")}
      <path class="line {name}" d={arrow.line} marker-end="url(#{id}-{name})" />
    {/each}
    {#each chart.arrows as arrow, place (arrow.id)}
      <ChartLabel
        {arrow}
        result={results.get(arrow.id)}
        {...button(arrow, chart.states.length + place)}
      />
    {/each}
  </svg>
</div>
<p>
  <span><b class="dot">●</b> active</span>
  <span><b class="tick">✓</b> taken</span>
  <span><b class="cross">✕</b> a guard said no</span>
  <span class="hint">Click a state or an arrow to list its steps</span>
</p>

<style>
  .pane {
    flex: 1;
    padding: 8px;
    overflow: auto;
  }
  svg {
    display: block;
    margin: auto;
    overflow: visible;
    font-family: var(--font-mono);
    user-select: none;
  }
  .line {
    fill: none;
    stroke: color-mix(in srgb, var(--text-muted) 75%, var(--surface));
    pointer-events: none;
  }
  .line.taken {
    stroke: var(--accent);
    stroke-width: 3;
  }
  marker {
    fill: var(--text-muted);
  }
  marker.taken {
    fill: var(--accent);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    padding: 5px 12px;
    border-top: 1px solid var(--border);
    color: var(--text-muted);
    font-size: 12px;
  }
  .dot,
  .tick {
    color: var(--accent);
  }
  .cross {
    color: var(--bad);
  }
  .hint {
    flex: 1 0 auto;
    text-align: end;
  }
</style>

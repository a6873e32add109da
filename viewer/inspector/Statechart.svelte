<script lang="ts">
  import { cut, type GameState } from "../../engine/browser.ts";
  import { shortName } from "../game/narrate.ts";
  import { attemptsAt, isRuledOut } from "./attempts.ts";
  import { isWithin, type Chart, type ChartState } from "./chart.ts";
  import ChartLabel from "./ChartLabel.svelte";
  import ChartNode from "./ChartNode.svelte";
  import type { ChartPart } from "./filter.ts";
  import Pane from "./Pane.svelte";
  import type { Step } from "./steps.ts";

  interface Props {
    chart: Chart;
    step: Step;
    /** The steps whose arrows are counted. */
    steps: readonly Step[];
    game: Pick<GameState, "players"> | undefined;
    /** The state or arrow whose steps are listed. */
    part: ChartPart | null;
  }

  let { chart, step, steps, game, part = $bindable() }: Props = $props();

  const id = $props.id();
  /** The chart is one stop for Tab; ↑ and ↓ move within it. */
  let focused = $state(0);
  let pane: HTMLElement | undefined = $state();
  let paneWidth = $state(0);

  const results = $derived(
    new Map(attemptsAt(chart, step).map((one) => [one.arrow.id, one.result])),
  );
  /** A run's last step may have no event, so the rules are read from its machine's first step. */
  const opening = $derived(steps.find(({ machine }) => machine === step.machine) ?? step);
  const open = $derived(chart.arrows.filter((arrow) => !isRuledOut(arrow, opening)));
  const lit = $derived(chart.arrows.filter((arrow) => results.get(arrow.id) === "taken"));
  const counts = $derived.by(() => {
    const taken: Record<string, number> = {};
    for (const { arrows } of steps)
      for (const arrow of arrows) taken[arrow] = (taken[arrow] ?? 0) + 1;
    return taken;
  });

  // Too narrow a pane shows a part of the chart, which must be the part that is lit.
  $effect(() => {
    const box = lit[0]?.label ?? chart.states.find(({ path }) => path === step.to[0]);
    if (!pane || !box) return;
    pane.scrollLeft = ((box.x + box.width / 2) * pane.scrollWidth) / chart.width - paneWidth / 2;
  });

  function noteOf({ type, path }: ChartState): string {
    const player = game?.players[Number(/^turns\.player(\d)$/.exec(path)?.[1])];
    return player ? cut(shortName(player), 13) : type === "parallel" ? "parallel" : "";
  }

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
    tabindex: place === focused % (chart.states.length + chart.arrows.length) ? 0 : -1,
    "aria-pressed": part === target,
    onclick: () => (part = part === target ? null : target),
    onfocusin: () => (focused = place),
    onkeydown: (event: KeyboardEvent) => onkeydown(event, target, place),
  });
</script>

<Pane area="chart" title="{chart.machine === 'menu' ? 'Menu' : 'Game'} statechart">
  {#snippet aside()}
    <span class="wide"><b class="tick">●</b> active</span>
    <span><b class="tick">✓</b> taken</span>
    <span class="wide"><b>⊖</b> guard false</span>
    <span class="wide">faint: never under these rules</span>
    <span><b class="pill">n</b> times taken</span>
  {/snippet}
  <div class="pane" bind:this={pane} bind:clientWidth={paneWidth}>
    <svg
      viewBox="0 0 {chart.width} {chart.height}"
      role="group"
      aria-label="Statechart of the {chart.machine} machine. Up and Down move between its states and arrows."
    >
      {#each ["plain", "taken"] as name (name)}
        <marker
          id="{id}-{name}"
          class={name}
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerUnits="userSpaceOnUse"
          markerWidth={name === "taken" ? 10 : 7}
          markerHeight={name === "taken" ? 10 : 7}
          orient="auto"
        >
          <path d="M0 0L10 5L0 10z" />
        </marker>
      {/each}
      {#each chart.states as state, place (state.path)}
        {const isActive = $derived(step.to.some((leaf) => isWithin(leaf, state.path)))}
        <ChartNode {state} active={isActive} note={noteOf(state)} {...button(state, place)} />
      {/each}
      {#each new Set(chart.arrows.map(({ line }) => line)) as line (line)}
        {const name = $derived(lit.some((arrow) => arrow.line === line) ? "taken" : "plain")}
        {const faint = $derived(!open.some((arrow) => arrow.line === line))}
        <path class={["line", name, { faint }]} d={line} marker-end="url(#{id}-{name})" />
      {/each}
      {#each chart.arrows as arrow, place (arrow.id)}
        <ChartLabel
          {arrow}
          result={open.includes(arrow) ? results.get(arrow.id) : "never"}
          count={counts[arrow.id] ?? 0}
          {...button(arrow, chart.states.length + place)}
        />
      {/each}
    </svg>
  </div>
</Pane>

<style>
  .pane {
    flex: 1;
    min-height: 0;
    padding: 4px;
    overflow: auto hidden;
  }
  svg {
    display: block;
    width: 100%;
    min-width: 660px;
    height: 100%;
    overflow: visible;
    user-select: none;
  }
  .line {
    fill: none;
    stroke: color-mix(in srgb, var(--text-muted) 75%, var(--surface));
    pointer-events: none;
  }
  .line.taken {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  marker {
    fill: var(--text-muted);
  }
  marker.taken {
    fill: var(--accent);
  }
  .tick {
    color: var(--accent);
  }
  .faint {
    opacity: 0.25;
  }
  .pill {
    padding: 0 4px;
    border-radius: 7px;
    background: var(--text-muted);
    color: var(--surface);
    font-size: 10px;
  }
  @container (max-width: 700px) {
    .wide {
      display: none;
    }
  }
</style>

<script lang="ts">
  import chart from "virtual:game-chart";
  import type { View } from "../../engine/browser.ts";
  import { attemptsAt } from "./attempts.ts";
  import { filterSteps, KINDS, type BoardSquare, type ChartPart, type Kind } from "./filter.ts";
  import FilterBar from "./FilterBar.svelte";
  import Statechart from "./Statechart.svelte";
  import StepDetail from "./StepDetail.svelte";
  import StepList from "./StepList.svelte";
  import { StepTracer } from "./steps.ts";

  interface Props {
    events: View;
    step: number;
    /** The square that the user clicked on a board. */
    square: BoardSquare | null;
    onstep: (step: number) => void;
    onclearsquare: () => void;
  }

  let { events, step, square, onstep, onclearsquare }: Props = $props();

  let query = $state("");
  let kind: Kind = $state("All");
  let part: ChartPart | null = $state.raw(null);

  const tracer = new StepTracer();
  const steps = $derived(tracer.trace(events));
  const found = $derived(filterSteps(steps, { query, part, square }));
  const listed = $derived(found.filter(({ event }) => KINDS[kind](event)));
  const current = $derived(steps[step]);
  const attempts = $derived(current ? attemptsAt(chart, current) : []);
</script>

<section class="inspector" aria-label="State inspector">
  {#if current}
    <div class="panes card">
      <div class="pane" style:grid-area="list">
        <FilterBar
          bind:query
          bind:kind
          bind:part
          {found}
          {square}
          game={current.state}
          {onclearsquare}
        />
        <StepList steps={listed} {step} {onstep} />
      </div>
      <div class="pane" style:grid-area="detail"><StepDetail step={current} {attempts} /></div>
      <div class="pane" style:grid-area="chart">
        <Statechart {chart} active={current.to} {attempts} bind:part />
      </div>
    </div>
  {/if}
</section>

<style>
  .inspector {
    container-type: inline-size;
    width: 100%;
    font-size: 13px;
  }
  .inspector :global(:focus-visible) {
    outline-offset: -2px;
  }
  .panes {
    display: grid;
    grid-template: "detail" 540px "chart" 460px "list" 400px / minmax(0, 1fr);
    gap: 1px;
    overflow: hidden;
    background: var(--border);
  }
  .pane {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--surface);
    /* A jump lays out its own pane and nothing around it. */
    contain: strict;
  }
  @container (min-width: 640px) {
    .panes {
      grid-template: "chart chart" 450px "list detail" 520px / 1fr 1fr;
    }
  }
  @container (min-width: 860px) {
    .panes {
      grid-template: "chart detail" 57fr "chart list" 43fr / 4fr minmax(390px, 3fr);
      height: var(--inspector-height, 760px);
    }
  }
</style>

<!-- @component Script, statechart, output and step side by side, and the steps to choose from. -->
<script lang="ts">
  import { CHARTS } from "./charts.ts";
  import { KINDS, placeOf, squareFilter, touchesPart } from "./filter.ts";
  import type { BoardSquare, ChartPart, Kind } from "./filter.ts";
  import FilterBar from "./FilterBar.svelte";
  import Output from "./Output.svelte";
  import Pane from "./Pane.svelte";
  import ScriptPane from "./ScriptPane.svelte";
  import { searchFor } from "./step-search.ts";
  import Statechart from "./Statechart.svelte";
  import StepDetail from "./StepDetail.svelte";
  import StepList from "./StepList.svelte";
  import type { Story } from "./story.svelte.ts";

  interface Props {
    story: Story;
    position: number;
    /** The square that the user clicked on a board. */
    square?: BoardSquare | null;
    onstep: (position: number) => void;
    onedit?: () => void;
  }

  let { story, position, square = $bindable(null), onstep, onedit }: Props = $props();

  let query = $state("");
  let kind: Kind = $state("All");
  let part: ChartPart | null = $state.raw(null);

  const { steps: all, rows: script, source, side } = $derived(story);
  const place = $derived(Math.min(placeOf(all, position), all.length - 1));
  const current = $derived(all[place]);
  // A player does not know what comes next, so nothing after this step reaches any pane.
  const steps = $derived(side === "all" ? all : all.slice(0, place + 1));
  const rows = $derived(
    side === "all" ? script : script.filter(({ became }) => became && became.position <= position),
  );
  const found = $derived.by(() => {
    const [matches, onSquare] = [searchFor(query, steps), square && squareFilter(steps, square)];
    return steps.filter(
      (step) =>
        (!part || touchesPart(step, part)) && (!onSquare || onSquare(step)) && matches(step),
    );
  });
  const listed = $derived(found.filter(KINDS[kind]));
  const game = $derived(all.find(({ game }) => game)?.game?.state);
</script>

<div class="inspector">
  {#if current}
    <div class="panes card">
      <ScriptPane {rows} step={current} {source} {onstep} {onedit} />
      <Pane area="list" title="Steps">
        <FilterBar bind:query bind:kind bind:part bind:square {found} {game} />
        <StepList steps={listed} position={current.position} {onstep} />
      </Pane>
      <StepDetail step={current} />
      <Output {side} step={current} />
      <Statechart chart={CHARTS[current.machine]} step={current} {steps} {game} bind:part />
    </div>
  {/if}
</div>

<style>
  .inspector {
    container-type: inline-size;
    min-height: var(--inspector-height, 680px);
    font-size: 13px;
  }
  .inspector :global(:focus-visible) {
    outline-offset: -2px;
  }
  .panes {
    display: grid;
    grid-template: "detail" 300px "script" 230px "output" 230px "chart" 320px "list" 360px / 100%;
    gap: 1px;
    overflow: hidden;
    background: var(--border);
  }
  @container (min-width: 600px) {
    .panes {
      grid-template: "script detail" 280px "chart chart" 345px "list output" 340px / 2fr 3fr;
    }
  }
  @container (min-width: 920px) {
    .panes {
      grid-template:
        "script detail output" minmax(150px, 1fr)
        "script chart chart" 70px "list chart chart" 272px /
        minmax(250px, 24fr) 42fr 34fr;
      height: var(--inspector-height, 680px);
    }
  }
</style>

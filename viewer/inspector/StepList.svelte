<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import LongList from "../shell/LongList.svelte";
  import { KINDS, placeOf, stepAfter } from "./filter.ts";
  import MarkTag from "./MarkTag.svelte";
  import type { Step } from "./steps.ts";

  interface Props {
    steps: readonly Step[];
    position: number;
    onstep: (position: number) => void;
  }

  let { steps, position, onstep }: Props = $props();

  const id = $props.id();

  const place = $derived(placeOf(steps, position));
  const isListed = $derived(steps[place]?.position === position);

  function onmove(by: number): void {
    const target = stepAfter(steps, position, by);
    if (target) onstep(target.position);
  }
</script>

<p class="empty muted" role="status">{steps.length === 0 ? "No step matches." : ""}</p>
<LongList
  role="listbox"
  aria-label="Transitions"
  rows={steps}
  rowHeight={24}
  current={place}
  selectedId={isListed ? `${id}-${position}` : undefined}
  {onmove}
>
  {#snippet row(step, place)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
    <div
      id="{id}-{step.position}"
      role="option"
      aria-selected={step.position === position}
      aria-posinset={place + 1}
      aria-setsize={steps.length}
      class={["row", { refused: step.isRefused || step.label === "end", hit: KINDS.Hits(step) }]}
      onclick={() => onstep(step.position)}
    >
      <span class="seq muted">{step.label}</span>
      <span class="type muted">{step.type}</span>
      <span class="summary clipped">{printable(step.summary)}</span>
      <MarkTag position={step.position} isBrief />
      <span class="line muted">{step.line === undefined ? "" : `line ${step.line}`}</span>
    </div>
  {/snippet}
</LongList>

<style>
  [role="option"] {
    gap: 6px;
    height: var(--row-height);
    padding-right: 10px;
    border-left: 3px solid transparent;
    font-size: 11.5px;
    white-space: nowrap;
    cursor: pointer;
  }
  [role="option"]:hover {
    background: var(--surface-2);
  }
  .seq {
    flex: 0 0 25px;
    font: 10.5px var(--font-mono);
    text-align: right;
  }
  .type {
    flex: 0 0 76px;
  }
  .summary {
    flex: 1;
  }
  .hit .summary {
    font-weight: 700;
  }
  .refused {
    border-left-color: var(--bad);
  }
  .refused .type {
    color: var(--bad);
  }
  [role="option"][aria-selected="true"] {
    background: var(--accent);
  }
  [role="option"][aria-selected="true"] span {
    color: var(--accent-text);
  }
  .empty:not(:empty) {
    padding: 24px;
    text-align: center;
  }
  @container (max-width: 330px) {
    .line {
      display: none;
    }
  }
</style>

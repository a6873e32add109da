<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import { RowWindow } from "../row-window.svelte.ts";
  import { KINDS, placeOf, stepForKey } from "./filter.ts";
  import MarkTag from "./MarkTag.svelte";
  import type { Step } from "./steps.ts";

  interface Props {
    steps: readonly Step[];
    position: number;
    onstep: (position: number) => void;
  }

  let { steps, position, onstep }: Props = $props();

  const ROW_HEIGHT = 24;
  const id = $props.id();

  const place = $derived(placeOf(steps, position));
  const view = new RowWindow({
    rowHeight: ROW_HEIGHT,
    count: () => steps.length,
    current: () => place,
  });
  const first = $derived(view.first);
  const rows = $derived(steps.slice(first, view.end));
  const isListed = $derived(steps[place]?.position === position);
  const isDrawn = $derived(isListed && place >= first && place < view.end);

  function onkeydown(event: KeyboardEvent): void {
    const target = stepForKey(event, steps, position, view.inView - 1);
    if (target) onstep(target.position);
  }
</script>

<p class="empty" role="status">{steps.length === 0 ? "No step matches." : ""}</p>
<div
  class="list"
  role="listbox"
  tabindex="0"
  aria-label="Transitions"
  aria-activedescendant={isDrawn ? `${id}-${position}` : undefined}
  bind:this={view.list}
  bind:clientHeight={view.height}
  onscroll={({ currentTarget }) => (view.top = currentTarget.scrollTop)}
  {onkeydown}
>
  <div style:height="{steps.length * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
    <!-- Keyed by slot, so that a jump rewrites these rows instead of making new ones. -->
    {#each rows as step, slot (slot)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
      <div
        id="{id}-{step.position}"
        role="option"
        aria-selected={step.position === position}
        aria-posinset={first + slot + 1}
        aria-setsize={steps.length}
        class={{ refused: step.isRefused || step.label === "end", hit: KINDS.Hits(step) }}
        style:height="{ROW_HEIGHT}px"
        onclick={() => onstep(step.position)}
      >
        <span class="seq">{step.label}</span>
        <span class="type">{step.type}</span>
        <span class="summary clipped">{printable(step.summary)}</span>
        <MarkTag position={step.position} isBrief />
        <span class="line">{step.line === undefined ? "" : `line ${step.line}`}</span>
      </div>
    {/each}
  </div>
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    container-type: inline-size;
    font-size: 11.5px;
  }
  [role="option"] {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-right: 10px;
    border-left: 3px solid transparent;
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
  .seq,
  .type,
  .line {
    color: var(--text-muted);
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
  .empty {
    color: var(--text-muted);
    text-align: center;
  }
  .empty:not(:empty) {
    padding: 24px;
  }
  @container (max-width: 330px) {
    .line {
      display: none;
    }
  }
</style>

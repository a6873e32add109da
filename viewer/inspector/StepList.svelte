<script lang="ts">
  import { RowWindow } from "../row-window.svelte.ts";
  import { KINDS, placeOf } from "./filter.ts";
  import type { TracedStep } from "./steps.ts";

  interface Props {
    steps: readonly TracedStep[];
    step: number;
    onstep: (step: number) => void;
  }

  let { steps, step, onstep }: Props = $props();

  const ROW_HEIGHT = 26;
  const id = $props.id();

  const place = $derived(placeOf(steps, step));
  const view = new RowWindow({
    rowHeight: ROW_HEIGHT,
    count: () => steps.length,
    current: () => place,
  });
  const first = $derived(view.first);
  const rows = $derived(steps.slice(first, view.end));
  const isListed = $derived(steps[place]?.event.seq === step);
  const isDrawn = $derived(isListed && place >= first && place < view.end);

  function onkeydown(event: KeyboardEvent): void {
    const page = view.inView - 1;
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    // From a step that is filtered out, `place` is already the next one down.
    const to = place + (move > 0 && !isListed ? move - 1 : move);
    const target = steps[Math.max(0, Math.min(to, steps.length - 1))];
    if (target) onstep(target.event.seq);
  }
</script>

<p class="empty" role="status">{steps.length === 0 ? "No transition matches." : ""}</p>
<div
  class="list"
  role="listbox"
  tabindex="0"
  aria-label="Transitions"
  aria-activedescendant={isDrawn ? `${id}-${step}` : undefined}
  bind:this={view.list}
  bind:clientHeight={view.height}
  onscroll={({ currentTarget }) => (view.top = currentTarget.scrollTop)}
  {onkeydown}
>
  <div style:height="{steps.length * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
    <!-- Keyed by slot, so that a jump rewrites these rows instead of making new ones. -->
    {#each rows as { event, summary, line }, slot (slot)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
      <div
        id="{id}-{event.seq}"
        role="option"
        aria-selected={event.seq === step}
        aria-posinset={first + slot + 1}
        aria-setsize={steps.length}
        class={{ refused: KINDS.Refused(event), hit: KINDS.Hits(event) }}
        style:height="{ROW_HEIGHT}px"
        onclick={() => onstep(event.seq)}
      >
        <span class="seq">{event.seq}</span>
        <span class="type">{event.type}</span>
        <span class="summary clipped">{summary}</span>
        <span class="line">{line === undefined ? "" : `stdin:${line}`}</span>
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
    font: 11.5px var(--font-mono);
  }
  [role="option"] {
    display: flex;
    align-items: center;
    gap: 1ch;
    padding-right: 10px;
    border-left: 3px solid transparent;
    white-space: nowrap;
    cursor: pointer;
  }
  [role="option"]:hover {
    background: var(--surface-2);
  }
  .seq {
    flex: 0 0 4.2ch;
    text-align: right;
  }
  .seq,
  .type,
  .line {
    color: var(--text-muted);
  }
  .summary {
    flex: 1;
  }
  .hit .summary,
  .refused .type {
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
  @container (max-width: 400px) {
    .line {
      display: none;
    }
  }
</style>

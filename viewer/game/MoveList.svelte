<script lang="ts">
  import type { Review } from "../review/review.svelte.ts";
  import { RowWindow } from "../row-window.svelte.ts";
  import MoveRow from "./MoveRow.svelte";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  const ROW_HEIGHT = 28;
  /** Up to here every row is in the page, for the browser's own search. */
  const ALL_DRAWN = 256;
  const id = $props.id();

  const count = $derived(playback.events.length);
  const view = new RowWindow({
    rowHeight: ROW_HEIGHT,
    count: () => count,
    current: () => playback.step,
  });
  const first = $derived(count > ALL_DRAWN ? view.first : 0);
  const end = $derived(count > ALL_DRAWN ? view.end : count);
  const rows = $derived(playback.events.slice(first, end));

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[event.key];
    if (!move) return;
    event.preventDefault();
    playback.go(playback.step + move);
  }
</script>

<div
  class="list"
  role="listbox"
  tabindex="0"
  aria-label="Move list"
  aria-activedescendant={playback.step >= first && playback.step < end
    ? `${id}-${playback.step}`
    : undefined}
  style:--row-height="{ROW_HEIGHT}px"
  bind:this={view.list}
  bind:clientHeight={view.height}
  onscroll={({ currentTarget }) => (view.top = currentTarget.scrollTop)}
  {onkeydown}
>
  <div style:height="{count * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
    <!-- Keyed by slot, so that a jump rewrites these rows instead of making new ones. -->
    {#each rows as event, slot (slot)}
      {const selected = $derived(event.seq === playback.step)}
      <MoveRow
        id="{id}-{event.seq}"
        {event}
        {selected}
        {playback}
        grade={review.at(event.seq)?.grade}
      />
    {/each}
  </div>
</div>

<style>
  .list {
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: strict;
    will-change: scroll-position;
  }
</style>

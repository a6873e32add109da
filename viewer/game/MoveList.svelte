<script lang="ts">
  import type { Review } from "../review/review.svelte.ts";
  import MoveRow from "./MoveRow.svelte";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  const ROW_HEIGHT = 28;
  // Rows come in blocks, so that a jump touches two blocks and not every row.
  const BLOCK = 16;
  /** In a longer log, the browser may skip the blocks that are out of sight. */
  const ALWAYS_DRAWN = 256;
  const id = $props.id();

  const blocks = $derived(
    Array.from({ length: Math.ceil(playback.events.length / BLOCK) }, (_, block) =>
      playback.events.slice(block * BLOCK, (block + 1) * BLOCK),
    ),
  );
  const currentBlock = $derived(Math.floor(playback.step / BLOCK));

  let list: HTMLElement | undefined = $state();
  let height = $state(0);
  let top = 0;

  // A row that is well in view stays where it is, so that a click moves nothing.
  $effect(() => {
    const rowTop = playback.step * ROW_HEIGHT;
    const room = height - ROW_HEIGHT;
    const near = Math.min(Math.max(top, rowTop - room + ROW_HEIGHT), rowTop - ROW_HEIGHT);
    if (!list || room < 0 || near === top) return;
    top = Math.abs(near - top) > 2 * ROW_HEIGHT ? rowTop - room / 2 : near;
    list.scrollTop = top;
  });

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
  aria-activedescendant="{id}-{playback.step}"
  style:--row-height="{ROW_HEIGHT}px"
  bind:this={list}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}
  {onkeydown}
>
  {#each blocks as events, block (block)}
    {const current = $derived(block === currentBlock ? playback.step : null)}
    {const far = $derived(playback.lastStep > ALWAYS_DRAWN && Math.abs(block - currentBlock) > 1)}
    <div class={["block", { far }]} role="none" style:height="{events.length * ROW_HEIGHT}px">
      {#each events as event (event.seq)}
        <MoveRow
          id="{id}-{event.seq}"
          {event}
          states={playback.states}
          grade={review.at(event.seq)?.grade}
          selected={event.seq === current}
          onclick={() => playback.go(event.seq)}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .list {
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  .block {
    contain: strict;
  }
  .far {
    content-visibility: auto;
  }
</style>

<script lang="ts">
  import type { Review } from "../review/review.svelte.ts";
  import LongList from "../shell/LongList.svelte";
  import MoveRow from "./MoveRow.svelte";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  /** Up to here every row is in the page, for the browser's own search. */
  const ALL_DRAWN = 256;
  const id = $props.id();
</script>

<LongList
  role="listbox"
  aria-label="Move list"
  style="will-change: scroll-position"
  rows={playback.events}
  rowHeight={28}
  current={playback.step}
  selectedId="{id}-{playback.step}"
  isAllDrawn={playback.events.length <= ALL_DRAWN}
  page={10}
  onmove={(by) => playback.go(playback.step + by)}
>
  {#snippet row(event)}
    <MoveRow id="{id}-{event.seq}" {event} {playback} grade={review.at(event.seq)?.grade} />
  {/snippet}
</LongList>

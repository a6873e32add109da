<!-- @component The current step in words. Its height is fixed, so that nothing below it moves. -->
<script lang="ts">
  import type { Review } from "../review/review.svelte.ts";
  import ShotVerdict from "../review/ShotVerdict.svelte";
  import { narrate, narrateStatus } from "./narrate.ts";
  import type { Playback } from "./playback.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  const { event, state: game } = $derived(playback);
  const shot = $derived(review.at(playback.step));
  const sentence = $derived(narrate(event, game));
</script>

<div class="commentary stack">
  <p class="status muted clipped">
    {event.type === "game.ended" ? "Game over" : narrateStatus(game)}
  </p>
  <p class={["sentence", { clipped: event.type === "shot.fired" }]} title={sentence}>{sentence}</p>
  {#if shot}
    <ShotVerdict {shot} rules={game.rules} />
  {:else if event.type === "shot.fired" && !review.done}
    <p class="muted">Reviewing…</p>
  {/if}
</div>

<style>
  .commentary {
    flex: 0 0 164px;
    align-content: start;
    gap: 4px;
    padding: 9px 14px;
    border-bottom: 1px solid var(--border);
    contain: strict;
  }
  .status {
    font-size: 12px;
  }
  .sentence {
    font-size: 15px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>

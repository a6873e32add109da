<!-- @component Resigning during a game; the review and a rematch after it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { otherPlayer, type RoomStatus } from "../../engine/browser.ts";
  import { formatAddress } from "../address.ts";
  import type { Visit } from "./visit.svelte.ts";

  let { visit, status }: { visit: Visit; status: RoomStatus } = $props();

  const { game, me, rematchLink } = $derived(visit);
  const log = $derived(visit.picture.revealed?.log);
  const reviewLink = $derived(`../${formatAddress({ game: log })}`);
  const hasAsked = $derived(me !== null && status.players[me]?.wantsRematch);
  const isAsked = $derived(me !== null && status.players[otherPlayer(me)]?.wantsRematch);

  let isResigning = $state(false);

  // Only a rematch agreed just now is followed, or the Back button would lead straight to it again.
  const wasAgreed = untrack(() => rematchLink !== null);
  $effect(() => {
    if (rematchLink && !wasAgreed && me !== null) location.assign(rematchLink);
  });
</script>

<div class="row">
  {#if log}
    <a class="button" href={reviewLink}>Review the game</a>
    {#if rematchLink}
      <a class="button primary" href={rematchLink}>Go to the rematch</a>
    {:else if me !== null}
      <button class="primary" disabled={hasAsked} onclick={() => visit.ask({ type: "rematch" })}>
        {hasAsked ? "Rematch offered" : isAsked ? "Accept the rematch" : "Rematch"}
      </button>
    {/if}
  {:else if game && me !== null}
    {#if isResigning}
      <button class="danger" onclick={() => visit.ask({ type: "forfeit" })}>Yes, resign</button>
    {/if}
    <button onclick={() => (isResigning = !isResigning)}>
      {isResigning ? "Play on" : "Resign"}
    </button>
  {/if}
</div>

<style>
  .danger {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>

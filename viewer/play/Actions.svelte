<!-- @component Cancelling before a game, resigning during it, and the review and a rematch after it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { otherPlayer, type RoomStatus } from "../../engine/browser.ts";
  import { formatAddress } from "../address.ts";
  import { ignoreDoubleTap } from "./double-tap.ts";
  import type { Visit } from "./visit.svelte.ts";

  let { visit, status }: { visit: Visit; status: RoomStatus } = $props();

  const { game, me } = $derived(visit);
  const { next } = $derived(status);
  const log = $derived(visit.picture.revealed?.log);
  const own = $derived(me === null ? undefined : status.players[me]);
  const other = $derived(me === null ? undefined : status.players[otherPlayer(me)]);

  let isResigning = $state(false);

  // Only a rematch agreed just now is followed, or the Back button would lead straight to it again.
  const wasAgreed = untrack(() => next !== null);
  $effect(() => {
    if (next && !wasAgreed && me !== null) untrack(goToRematch);
  });

  /** The link holds no token, so a plain click carries the seat over by itself. */
  function goToRematch(click?: MouseEvent): void {
    if (!next || me === null || click?.ctrlKey || click?.metaKey || click?.shiftKey) return;
    click?.preventDefault();
    visit.moveTo({ ...visit.seat, room: next });
  }
</script>

<!-- Each of these buttons gives way to another. -->
<div class="row" onclickcapture={ignoreDoubleTap}>
  {#if log}
    <a class="button" href="../{formatAddress({ game: log })}">Review the game</a>
    {#if next}
      <a class="button primary" href="./{next}" onclick={goToRematch}>Go to the rematch</a>
    {:else if own && other}
      {#if !other.declinesRematch}
        <button
          class={{ primary: !own.wantsRematch }}
          aria-disabled={own.wantsRematch}
          onclick={() => visit.ask({ type: "rematch" })}
        >
          {#if own.wantsRematch}Rematch offered
          {:else if other.wantsRematch}Accept the rematch
          {:else}Rematch{/if}
        </button>
      {/if}
      {#if other.wantsRematch}
        <button onclick={() => visit.ask({ type: "decline" })}>Decline</button>
      {:else if other.declinesRematch || !other.online}
        <a class="button" href="./">Start another game</a>
      {/if}
    {/if}
  {:else if game && me !== null}
    {#if isResigning}
      <button class="danger" onclick={() => visit.ask({ type: "forfeit" })}>Yes, resign</button>
    {/if}
    <button onclick={() => (isResigning = !isResigning)}>
      {isResigning ? "Play on" : "Resign"}
    </button>
  {:else if me !== null}
    <button onclick={() => visit.cancel()}>Cancel</button>
  {/if}
</div>

<style>
  div {
    flex-wrap: wrap;
  }
  .danger {
    border-color: var(--bad);
    color: var(--bad);
  }
  [aria-disabled="true"] {
    color: var(--text-muted);
    cursor: default;
  }
</style>

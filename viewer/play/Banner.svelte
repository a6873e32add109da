<!-- @component Where the game stands, and what the player can do about it. -->
<script lang="ts">
  import type { RoomStatus } from "../../engine/browser.ts";
  import Actions from "./Actions.svelte";
  import type { Visit } from "./visit.svelte.ts";
  import { describeRematch, headline, subline } from "./words.ts";

  let { visit, status }: { visit: Visit; status: RoomStatus } = $props();

  const { game, me, picture, notice } = $derived(visit);
  const title = $derived(game ? headline(game, me) : "Waiting for your friend");
  const isOver = $derived(Boolean(game?.outcome));
</script>

<svelte:head><title>{title} · Battleship</title></svelte:head>

<div class={["banner card row", { urgent: me !== null && game?.turn === me, over: isOver }]}>
  <!-- During play each line keeps to one row, so that the boards never move under a finger. -->
  <div class="words">
    <h1 class={{ clipped: !isOver }} aria-live="polite" tabindex="-1">{title}</h1>
    <p class={[notice ? "bad" : "muted", { clipped: !isOver }]} role="status">
      {notice || (game && subline(game, picture.events, me))}
    </p>
    <p role="status">{isOver && me !== null ? describeRematch(status, me) : ""}</p>
  </div>
  <Actions {visit} {status} />
</div>

<style>
  .banner {
    flex-wrap: wrap;
    gap: 8px 12px;
    min-height: 62px;
    padding: 5px clamp(10px, 2vw, 16px);
  }
  .urgent {
    border-color: var(--accent);
    box-shadow: inset 4px 0 var(--accent);
  }
  .over {
    padding-bottom: 10px;
  }
  .words {
    flex: 1 1 130px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .over .words {
    flex-basis: 280px;
  }
  h1 {
    font-size: 20px;
    outline: none;
  }
  /* Beside the boards there is height to spare, and no width. */
  @media (height < 480px) and (orientation: landscape) {
    h1 {
      font-size: 17px;
    }
    .clipped {
      white-space: normal;
    }
  }
</style>

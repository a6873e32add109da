<!-- @component `/play/` is the lobby, and `/play/ROOM` a room. -->
<script lang="ts">
  import { randomHex, type HeldSeat, type RequestOf } from "../../engine/browser.ts";
  import TopBar from "../shell/TopBar.svelte";
  import Lobby from "./Lobby.svelte";
  import Room from "./Room.svelte";
  import { keepSeat, moveToSeat, seatInAddress } from "./seat-tokens.ts";
  import UnfinishedGames from "./UnfinishedGames.svelte";
  import { Visit } from "./visit.svelte.ts";

  const seat = seatInAddress();
  let visit = $state.raw(seat && new Visit(seat, moveTo));

  function moveTo(next: HeldSeat): Visit {
    visit?.close();
    scrollTo(0, 0);
    return (visit = new Visit(moveToSeat(next), moveTo));
  }

  function open(sit: RequestOf<"sit">): void {
    const seat = { room: randomHex(), token: randomHex() };
    keepSeat(seat);
    void moveTo(seat).ask(sit);
  }
</script>

<svelte:window onpopstate={() => location.reload()} />

<TopBar home="../">
  <a class="button quiet" href="./">New game</a>
  <a class="button quiet" href="../#games">Library</a>
</TopBar>
<main>
  {#if visit}
    {#key visit}<Room {visit} />{/key}
  {:else}
    <div>
      <UnfinishedGames root="../" />
      <Lobby onsit={open} />
    </div>
  {/if}
</main>

<style>
  main {
    max-width: 1120px;
    margin: 0 auto;
    padding: clamp(8px, 2vmin, 16px) var(--page-margin);
  }
  div {
    max-width: 640px;
    margin: auto;
  }
</style>

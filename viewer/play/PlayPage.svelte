<!-- @component `/play/` is the lobby, and `/play/ROOM` a room. -->
<script lang="ts">
  import { randomHex, type RequestOf } from "../../engine/browser.ts";
  import TopBar from "../shell/TopBar.svelte";
  import Lobby from "./Lobby.svelte";
  import Room from "./Room.svelte";
  import { Visit } from "./visit.svelte.ts";

  const roomInAddress = (): string =>
    location.pathname.slice(location.pathname.lastIndexOf("/") + 1);

  let visit = $state.raw(roomInAddress() ? new Visit(roomInAddress()) : null);

  function open(sit: RequestOf<"sit">): void {
    history.pushState(null, "", `./${randomHex()}`);
    visit = new Visit(roomInAddress());
    void visit.ask(sit);
  }
</script>

<svelte:window onpopstate={() => location.reload()} />

<TopBar home="./">
  <a class="button quiet" href="./">New game</a>
  <a class="button quiet" href="../">Library</a>
</TopBar>
<main>
  {#if visit}<Room {visit} />{:else}<Lobby onsit={open} />{/if}
</main>

<style>
  main {
    max-width: 1120px;
    margin: 0 auto;
    padding: 16px var(--page-margin);
  }
</style>

<!-- @component `/play/` is the lobby, and `/play/ROOM` a room. -->
<script lang="ts">
  import type { RequestOf } from "../../engine/network/protocol.ts";
  import { randomHex } from "../../engine/rules/random.ts";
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

<header>
  <a class="brand" href="./">Battleship</a>
  <nav>
    <a class="button quiet" href="./">New game</a>
    <a class="button quiet" href="../">Finished games</a>
  </nav>
</header>
<main>
  {#if visit}<Room {visit} />{:else}<Lobby onsit={open} />{/if}
</main>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 52px;
    padding: 0 6px 0 16px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .brand {
    color: var(--text);
    font-size: 17px;
    font-weight: 700;
    text-decoration: none;
  }
  main {
    max-width: 1120px;
    margin: 0 auto;
    padding: 16px;
  }
</style>

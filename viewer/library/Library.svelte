<script lang="ts">
  import { untrack } from "svelte";
  import { plural } from "../../engine/browser.ts";
  import { AddressWriter, type Address } from "../address.ts";
  import Hull from "../board/Hull.svelte";
  import FrontDoor from "../play/FrontDoor.svelte";
  import Notice from "../shell/Notice.svelte";
  import GameTable from "./GameTable.svelte";
  import { isRealGame } from "./rows.ts";
  import { recordOf } from "./search.ts";
  import type { Shelf } from "./shelf.svelte.ts";

  interface Props {
    shelf: Shelf;
    address: Address;
    isServed: boolean;
    folder: string | null;
  }

  let { shelf, address, isServed, folder }: Props = $props();

  const writer = new AddressWriter();

  $effect.pre(() => {
    void address;
    writer.follow();
    untrack(() => shelf.show(location.hash));
  });

  /** Only what the user does here is written, so an address that names a step is left alone. */
  const keepAddress = (): void => writer.write(shelf.hash);

  $effect(() => (isServed ? shelf.watch() : undefined));

  const total = $derived(shelf.listing?.games.length ?? 0);
  const games = $derived(shelf.listing?.games.filter(isRealGame).length ?? 0);
  const matches = $derived(shelf.rows.filter(({ log }) => isRealGame(log)).length);
  const found = $derived(shelf.rows.length === total ? "" : `${matches} of `);
  const record = $derived(recordOf(shelf.rows, shelf.query));
</script>

<svelte:head><title>Games · Battleship</title></svelte:head>

<div class="library">
  {#if shelf.listing?.hostsGames}<FrontDoor />{/if}
  <div class="heading row">
    <div class="title">
      <h1>Games</h1>
      <p class="muted clipped" role="status">
        {#if shelf.listing}
          {found}{plural(games, "game")}
          {#if record}· <b>{record}</b>{:else if folder !== null}in <code>{folder}</code>{/if}
        {:else if isServed}
          Reading the logs…
        {/if}
      </p>
    </div>
    {#if total > 0}
      <input
        type="search"
        aria-label="Search the games"
        placeholder="Try: Ada won, crashed, salvo, 2026-12-25"
        bind:value={() => shelf.query, (query) => (shelf.search(query), keepAddress())}
      />
    {/if}
  </div>
  {#if !shelf.connected}
    <Notice tone="warn">The server does not answer, so this list may be out of date.</Notice>
  {/if}
  {#if total > 0}
    <GameTable {shelf} onsort={keepAddress} />
  {:else if shelf.listing || !isServed}
    <div class="card empty">
      <svg viewBox="0 0 400 100" aria-hidden="true"><Hull length={4} /></svg>
      <h2>No games yet</h2>
      <p class="muted">
        {#if shelf.listing?.hostsGames}
          A game appears here once it has ended.
        {:else if isServed}
          Start one with <code>battleship play</code> and it appears here.
        {/if}
        Drop a log on this page to open it.
      </p>
    </div>
  {/if}
</div>

<style>
  .library {
    max-width: 1140px;
    margin: auto;
  }
  .heading {
    flex-wrap: wrap;
    gap: 10px;
    padding: 24px 0 16px;
  }
  .title {
    flex: 999 1 200px;
    min-width: 0;
  }
  h1 {
    font-size: 24px;
    letter-spacing: -0.02em;
  }
  input {
    flex: 1 1 320px;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 64px 24px;
    text-align: center;
  }
  svg {
    width: 180px;
    margin-bottom: 10px;
  }
</style>

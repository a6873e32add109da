<!-- @component Both sides of a room, from placing the ships to the ending. -->
<script lang="ts">
  import { PLAYERS, type RoomStatus, type RuleSet } from "../../engine/browser.ts";
  import Banner from "./Banner.svelte";
  import Invite from "./Invite.svelte";
  import Placement from "./Placement.svelte";
  import PlayBoard from "./PlayBoard.svelte";
  import Side from "./Side.svelte";
  import type { Visit } from "./visit.svelte.ts";
  import { describeRoom } from "./words.ts";

  let { visit, status, rules }: { visit: Visit; status: RoomStatus; rules: RuleSet } = $props();

  const { game, me } = $derived(visit);
  const isPlacing = $derived(
    me !== null && (!game || (game.phase === "setup" && !game.boards[me].ships)),
  );
  const stage = $derived(isPlacing ? "placing" : game?.outcome ? "over" : "playing");

  let table: HTMLElement | undefined = $state();

  // Each stage takes away the button that led to it, and with that the focus.
  $effect(() => {
    const next = table?.querySelector<HTMLElement>(stage === "playing" ? "[data-target]" : "h1");
    if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
</script>

<div class={["table stack", stage]} bind:this={table}>
  <Banner {visit} {status} />
  <div class="sides">
    {#each PLAYERS as player (player)}
      {#if status.players[player]}
        <div class={["side", { own: player === me }]}>
          <Side {visit} {status} {player} />
          {#if player === me && isPlacing}
            <Placement
              {rules}
              room={visit.seat.room}
              seat={player}
              hasBegun={game !== null}
              onplace={(ships) => visit.ask({ type: "place", ships })}
            />
          {:else if game}
            <PlayBoard {visit} {game} owner={player} />
          {/if}
        </div>
      {:else}
        <div class="invite"><Invite /></div>
      {/if}
    {/each}
  </div>
  <p class="muted">{describeRoom(rules, status.clock)}</p>
</div>

<style>
  .table {
    gap: clamp(8px, 2vmin, 16px);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, max(300px, 100dvh - 290px)));
    justify-content: center;
    gap: 8px 32px;
  }
  .side {
    display: grid;
    grid-template: "name" "board" "notes" 1fr / minmax(0, 1fr);
  }
  .own {
    order: -1;
  }
  p {
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* A phone, upright: the board to fire at, and under it a small one of the player's own. */
  @media (width < 640px) and (orientation: portrait) {
    .sides {
      --small-board: clamp(104px, 19dvh, 190px);
      grid-template-columns: minmax(0, max(280px, 100dvh - 226px - var(--small-board)));
    }
    .invite {
      order: -2;
    }
    :not(.placing) > * > .own {
      --board-gutter: 0px;
      order: 1;
      grid-template: "board name" auto "board notes" 1fr / var(--small-board) minmax(0, 1fr);
      gap: 0 10px;
    }
    :not(.placing) > * > .own :global(.labels) {
      visibility: hidden;
    }
    :not(.placing) > * > .own :global(.board) {
      margin-top: -20px;
    }
  }

  /* A phone on its side: the words go beside the boards. */
  @media (height < 480px) and (orientation: landscape) {
    .table {
      grid-template: "banner sides" auto "rules sides" 1fr / 160px minmax(0, 1fr);
    }
    .sides {
      grid-area: sides;
      grid-template-columns: repeat(2, minmax(0, max(190px, 100dvh - 156px)));
      gap: 8px;
    }
    p {
      text-align: left;
    }
  }
</style>

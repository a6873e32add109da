<!-- @component Both sides of a room, from placing the ships to the ending. -->
<script lang="ts">
  import { PLAYERS, type RoomStatus, type RuleSet } from "../../engine/browser.ts";
  import { narrate, narrateStatus } from "../game/narrate.ts";
  import Actions from "./Actions.svelte";
  import Invite from "./Invite.svelte";
  import Placement from "./Placement.svelte";
  import PlayBoard from "./PlayBoard.svelte";
  import Side from "./Side.svelte";
  import type { Visit } from "./visit.svelte.ts";
  import { headline } from "./words.ts";
  import { describeRules } from "../../engine/browser.ts";

  let { visit, status, rules }: { visit: Visit; status: RoomStatus; rules: RuleSet } = $props();

  const { game, me, picture } = $derived(visit);
  const title = $derived(game ? headline(game, me) : "Waiting for your friend");
  const isPlacing = $derived(
    me !== null && (!game || (game.phase === "setup" && !game.boards[me].ships)),
  );
  const story = $derived(
    picture.events.filter(({ type }) => type === "shot.fired" || type === "player.forfeited"),
  );
  const detail = $derived.by(() => {
    if (me === null) return `You are watching. ${rules.name}: ${describeRules(rules)}`;
    if (game?.outcome) return narrateStatus(game);
    return `${game?.awaiting ? `Round ${game.awaiting.round} · ` : ""}${rules.name}: ${describeRules(rules)}`;
  });
</script>

<svelte:head><title>{title} · Battleship</title></svelte:head>

<div class={["banner", "card", { urgent: me !== null && game?.turn === me }]}>
  <div class="words">
    <h1 class="clipped" aria-live="polite">{title}</h1>
    <p class={["clipped", visit.notice ? "notice" : "muted"]} role="status">
      {visit.notice || detail}
    </p>
  </div>
  <div
    class={["story", { unbegun: !game || game.phase === "setup" }]}
    role="log"
    aria-label="The latest shots"
  >
    {#each story.slice(-2) as event (event.seq)}
      <p class="clipped">{game && narrate(event, game)}</p>
    {/each}
  </div>
  <Actions {visit} {status} />
</div>

<div class="sides">
  {#each PLAYERS as player (player)}
    {const seated = $derived(status.players[player])}
    <div class={{ own: player === me, target: player !== me && !(seated && isPlacing) }}>
      {#if seated}
        <Side {...seated} isOwn={player === me}>
          {#if player === me && isPlacing}
            <Placement
              {rules}
              hasBegun={game !== null}
              onplace={(ships) => visit.ask({ type: "place", ships })}
            />
          {:else if game}
            <PlayBoard {visit} {game} owner={player} />
          {/if}
        </Side>
      {:else}
        <Invite />
      {/if}
    </div>
  {/each}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    padding: 10px 16px;
  }
  .urgent {
    border-color: var(--accent);
    box-shadow: inset 4px 0 var(--accent);
  }
  .words {
    flex: 1 1 170px;
    min-width: 0;
  }
  h1 {
    font-size: 20px;
  }
  .notice {
    color: var(--bad);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, max(300px, 100dvh - 250px)));
    justify-content: center;
    gap: 12px 32px;
    margin-top: 16px;
  }
  .own {
    order: -1;
  }
  .story {
    flex: 1 1 170px;
    min-width: 0;
    height: 2lh;
    color: var(--text-muted);
  }
  .story > :last-child {
    color: var(--text);
    font-weight: 600;
  }
  @media (width < 640px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .story {
      flex-basis: 100%;
      order: 1;
    }
    .unbegun {
      display: none;
    }
    /* The link to send, and later the board to fire at, are in sight without scrolling. */
    .target {
      order: -2;
    }
  }
</style>

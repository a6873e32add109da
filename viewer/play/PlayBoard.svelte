<!-- @component One player's board in a hosted game, and what the last turn did to it. -->
<script lang="ts">
  import {
    formatSquare,
    isSameSquare,
    markAt,
    otherPlayer,
    squareIndex,
    type GameState,
    type Player,
    type Square,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import Fleet from "../board/Fleet.svelte";
  import { knownWrecks } from "../board/wrecks.ts";
  import { touchScreen } from "./touch-screen.ts";
  import type { Visit } from "./visit.svelte.ts";
  import { lastTurnOf, narrateTurn } from "./words.ts";

  let { visit, game, owner }: { visit: Visit; game: GameState; owner: Player } = $props();

  /** A finger may miss a smaller square. It is WCAG's least size for a target. */
  const PIXELS_FOR_ONE_TAP = 24;

  const { rules } = $derived(game);
  const { events, states } = $derived(visit.picture);
  const { name } = $derived(game.players[owner]);
  const board = $derived(game.boards[owner]);
  const isEnemy = $derived(visit.me === otherPlayer(owner));
  const shots = $derived(lastTurnOf(events, states, otherPlayer(owner)));
  const lastHit = $derived(shots.findLast(({ result }) => result !== "miss"));
  const isHurt = $derived(owner === visit.me && lastHit !== undefined);

  /** The square that has been tapped once, or whose shot is on its way to the server. */
  let aimed: Square | null = $state.raw(null);
  let isFiring = false;
  let width = $state(0);

  async function fire(square: Square): Promise<void> {
    if (isFiring) return;
    const named = formatSquare(rules, square);
    const mustConfirm = touchScreen.current && width / rules.size < PIXELS_FOR_ONE_TAP;
    if (game.turn !== visit.me) visit.notice = "It is not your turn yet.";
    // The rules may charge a turn for these two, but here they can only be a slip of the finger.
    else if (markAt(board, square)) visit.notice = `You have fired at ${named} already.`;
    else if (board.water?.includes(squareIndex(rules.size, square)))
      visit.notice = `${named} must be water.`;
    else if (mustConfirm && !(aimed && isSameSquare(aimed, square))) {
      aimed = square;
      visit.notice = `Tap ${named} again to fire.`;
    } else {
      [aimed, isFiring] = [square, true];
      await visit.ask({ type: "fire", step: game.step, square });
      [aimed, isFiring] = [null, false];
    }
  }

  /** The focus comes to the board, not to a square, where a second Enter on Ready would fire. */
  function enterBoard(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.target !== event.currentTarget || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only hands the focus on) -->
<div
  class="waters"
  role="group"
  aria-label={isEnemy ? `Fire at ${name}` : undefined}
  tabindex="-1"
  data-target={isEnemy || undefined}
  onkeydown={enterBoard}
>
  <Board
    {rules}
    {board}
    last={shots.at(-1)?.square}
    label="{name}'s waters"
    wrecks={board.ships ? undefined : knownWrecks(events, owner)}
    selected={aimed}
    onsquare={isEnemy && game.turn !== null ? fire : undefined}
  >
    {#snippet overlay()}
      <div bind:clientWidth={width}></div>
      {#key lastHit?.seq}<div class={{ alarm: isHurt }}></div>{/key}
    {/snippet}
  </Board>
</div>
<div class="notes">
  <Fleet {rules} {board} />
  <p class={{ hurt: isHurt }} role="log" aria-label="The latest shots at {name}">
    {narrateTurn(shots, game)}
  </p>
</div>

<style>
  .waters {
    grid-area: board;
    border-radius: 6px;
  }
  .notes {
    grid-area: notes;
    margin: 4px 0 0 var(--board-gutter);
  }
  p {
    min-height: 1lh;
    overflow-wrap: anywhere;
  }
  .hurt {
    color: var(--bad);
    font-weight: 700;
  }
  .alarm {
    height: 100%;
    border-radius: 6px;
    box-shadow: 0 0 0 3px var(--fire);
    animation: alarm 350ms ease-out 3;
  }
  @keyframes alarm {
    from {
      background: color-mix(in srgb, var(--fire) 45%, transparent);
    }
  }
</style>

<!-- @component One player's board in a hosted game. Their opponent fires at it. -->
<script lang="ts">
  import {
    formatSquare,
    markAt,
    otherPlayer,
    type GameState,
    type Player,
    type Square,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import Fleet from "../board/Fleet.svelte";
  import { knownWrecks } from "../board/wrecks.ts";
  import type { Visit } from "./visit.svelte.ts";

  let { visit, game, owner }: { visit: Visit; game: GameState; owner: Player } = $props();

  const { rules } = $derived(game);
  const { events } = $derived(visit.picture);
  const board = $derived(game.boards[owner]);
  const isTarget = $derived(visit.me === otherPlayer(owner) && game.turn !== null);
  const shots = $derived(events.filter((event) => event.type === "shot.fired"));
  const last = $derived(shots.findLast(({ player }) => player !== owner)?.square);

  /** The shot on its way to the server. */
  let aimed: Square | null = $state.raw(null);

  async function fire(square: Square): Promise<void> {
    if (aimed) return;
    if (game.turn !== visit.me) visit.notice = "It is not your turn yet.";
    // Some rule sets would charge a turn for it, but here it can only be a slip of the finger.
    else if (markAt(board, square))
      visit.notice = `You have fired at ${formatSquare(rules, square)} already.`;
    else {
      aimed = square;
      await visit.ask({ type: "fire", step: game.step, square });
      aimed = null;
    }
  }
</script>

<Board
  {rules}
  {board}
  {last}
  label="{game.players[owner].name}'s waters"
  hidden={board.ships === null}
  wrecks={board.ships ? [] : knownWrecks(events, owner)}
  selected={aimed}
  onsquare={isTarget ? fire : undefined}
/>
<div><Fleet {rules} {board} /></div>

<style>
  div {
    margin: 8px 0 0 22px;
  }
</style>

<!-- @component One player's name, board and fleet at the current step, with the review's marks. -->
<script lang="ts">
  import {
    markAt,
    otherPlayer,
    wholePercent,
    type HeatMap,
    type Player,
    type Square,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import Fleet from "../board/Fleet.svelte";
  import { knownWrecks } from "../board/wrecks.ts";
  import { HeatSource } from "../review/heat-source.ts";
  import HeatLayer from "../review/HeatLayer.svelte";
  import type { Review } from "../review/review.svelte.ts";
  import type { Playback } from "./playback.svelte.ts";
  import PlayerName from "./PlayerName.svelte";

  let { owner, playback, review }: { owner: Player; playback: Playback; review: Review } = $props();

  const { rules, players, boards, turn, outcome } = $derived(playback.state);
  const board = $derived(boards[owner]);
  const enemy = $derived(otherPlayer(owner));
  const hidden = $derived(playback.as === enemy);
  const wrecks = $derived(
    hidden ? knownWrecks(playback.events.slice(0, playback.step + 1), owner) : undefined,
  );
  const last = $derived(playback.lastShot?.player === enemy ? playback.lastShot.square : null);
  const better = $derived.by(() => {
    const shot = review.at(playback.step);
    return shot?.player === enemy && !["best", "good"].includes(shot.grade) ? shot.expert : null;
  });

  const wantsHeat = $derived(playback.heat && playback.as !== owner);
  let map: HeatMap | null = $state.raw(null);
  let stale = $state(false);

  $effect.pre(() => {
    if (!wantsHeat) return;
    const source = new HeatSource(enemy, (ready) => {
      stale = ready === null;
      if (ready) map = ready;
    });
    $effect.pre(() => source.want(playback.log.events, playback.step));
    return () => {
      source.stop();
      map = null;
    };
  });

  function note(square: Square): string {
    const cover = map?.cover[square.row]?.[square.col];
    if (cover === undefined || stale || markAt(board, square)) return "";
    return `${map?.exact ? "" : "about "}${wholePercent(cover / (map?.layouts ?? 1))}%`;
  }

  function inspect(square: Square): void {
    playback.square = { board: owner, square };
  }
</script>

<div class="waters">
  <div class="name row">
    <h2><PlayerName player={owner} {players} /></h2>
    <span class="muted kind">{players[owner].kind}</span>
    {#if outcome?.winner === owner}
      <span class="tag won">Winner</span>
    {:else if turn === owner}
      <span class="tag">To move</span>
    {/if}
  </div>
  <Board
    {rules}
    {board}
    {hidden}
    {wrecks}
    {last}
    {note}
    label="{players[owner].name}'s waters"
    selected={playback.inspector && playback.square?.board === owner
      ? playback.square.square
      : null}
    onsquare={playback.inspector ? inspect : undefined}
  >
    {#snippet underlay()}
      {#if map}<HeatLayer {board} {map} {stale} />{/if}
    {/snippet}
    {#snippet overlay()}
      <svg viewBox="0 0 {rules.size} {rules.size}" aria-hidden="true">
        {#if better}<path
            d="M{better.col + 0.5} {better.row + 0.06}l.44 .44-.44 .44-.44-.44z"
          />{/if}
      </svg>
    {/snippet}
  </Board>
  <div class="under"><Fleet {rules} {board} /></div>
</div>

<style>
  .waters {
    container-type: inline-size;
  }
  .name,
  .under {
    margin-left: var(--board-gutter, 22px);
  }
  .name {
    height: 24px;
    contain: strict;
  }
  .under {
    margin-top: 5px;
  }
  h2 {
    display: flex;
    min-width: 0;
    font-size: 15px;
  }
  .kind {
    font-size: 12px;
  }
  .tag {
    flex: none;
    margin-left: auto;
    padding: 1px 9px;
    border: 1px solid var(--border);
    border-radius: 11px;
    background: var(--surface);
    font-size: 12px;
    font-weight: 600;
  }
  .won {
    border-color: transparent;
    background: var(--good);
    color: var(--surface);
  }
  svg {
    display: block;
  }
  path {
    fill: none;
    stroke: light-dark(#0b8a45, #5ff0a0);
    stroke-linejoin: round;
    stroke-width: 0.08;
  }
  @container (max-width: 240px) {
    .kind {
      display: none;
    }
    h2 {
      font-size: 13px;
    }
    .tag {
      padding: 0 6px;
      font-size: 11px;
    }
  }
</style>

<!-- @component One player's name, board and fleet at the current step. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import { describeShotsLeft, otherPlayer, type Player } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import Fleet from "../board/Fleet.svelte";
  import { knownWrecks } from "../board/wrecks.ts";
  import type { Playback } from "./playback.svelte.ts";
  import PlayerName from "./PlayerName.svelte";

  interface Props extends Partial<ComponentProps<typeof Board>> {
    owner: Player;
    playback: Playback;
    caption?: Snippet;
  }

  let { owner, playback, caption, ...extras }: Props = $props();

  const { rules, players, boards, awaiting, outcome } = $derived(playback.state);
  const board = $derived(boards[owner]);
  const enemy = $derived(otherPlayer(owner));
  const hidden = $derived(playback.as === enemy);
  const wrecks = $derived(
    hidden ? knownWrecks(playback.events.slice(0, playback.step + 1), owner) : undefined,
  );
  const last = $derived(playback.lastShot?.player === enemy ? playback.lastShot.square : null);
</script>

<div class="waters">
  <div class="name row">
    <h2><PlayerName player={owner} {players} /></h2>
    <span class="muted kind">{players[owner].kind}</span>
    {#if outcome?.winner === owner}
      <span class="tag won">Winner</span>
    {:else if awaiting?.player === owner}
      <span class="tag">{describeShotsLeft(rules, awaiting) ?? "To move"}</span>
    {/if}
  </div>
  <Board {rules} {board} {wrecks} {last} label="{players[owner].name}'s waters" {...extras} />
  <div class="under"><Fleet {rules} {board} />{@render caption?.()}</div>
</div>

<style>
  .waters {
    container-type: inline-size;
  }
  .name,
  .under {
    margin-left: var(--board-gutter);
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

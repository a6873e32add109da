<!-- @component Who sits in a seat: their name, the computer's level, and their clock. -->
<script lang="ts">
  import {
    playersOnTheClock,
    secondsAllowed,
    type Player,
    type RoomStatus,
  } from "../../engine/browser.ts";
  import Countdown from "./Countdown.svelte";
  import type { Visit } from "./visit.svelte.ts";
  import { levelOf } from "./words.ts";

  let { visit, status, player }: { visit: Visit; status: RoomStatus; player: Player } = $props();

  const { game, me, picture } = $derived(visit);
  const { name = "", online = true } = $derived({ ...status.players[player] });
  const level = $derived(game && levelOf(game.players[player]));
  const isTimed = $derived(game && playersOnTheClock(game).includes(player));
</script>

<div>
  <h2>
    <bdi class="clipped">{name}</bdi>
    {#if player === me}
      <span class="muted">you</span>
    {:else if level}
      <span class="muted">{level}</span>
    {:else if !online}
      <span class="warn">away</span>
    {/if}
  </h2>
  {#if status.clock && !level && !game?.outcome}
    {const phase = $derived(!game || (isTimed && game.phase === "setup") ? "setup" : "turns")}
    <Countdown
      {name}
      seconds={secondsAllowed({ phase }, status.clock)}
      deadline={isTimed ? picture.deadline : null}
    />
  {/if}
</div>

<style>
  div,
  h2 {
    display: flex;
    align-items: baseline;
    gap: 8px;
    min-width: 0;
  }
  div {
    grid-area: name;
    margin: 0 0 2px var(--board-gutter);
  }
  h2 {
    font-size: 16px;
  }
  span {
    font-size: 13px;
    font-weight: 400;
  }
</style>

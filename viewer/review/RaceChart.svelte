<!-- @component How near each player is to sinking the other's fleet, step by step. -->
<script lang="ts">
  import { PLAYERS, wholePercent, type Player } from "../../engine/browser.ts";
  import type { Playback } from "../game/playback.svelte.ts";
  import PlayerName from "../game/PlayerName.svelte";
  import { isSlip } from "./mistakes.svelte.ts";
  import type { Review } from "./review.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  const span = $derived(Math.max(1, playback.lastStep));
  const lines = $derived(PLAYERS.map(lineOf));

  function lineOf(player: Player): { line: string; area: string; mistakes: string } {
    const shots = review.shown.filter((shot) => shot.player === player);
    const points = shots.map(({ step, progress }) => `${step} ${(1 - progress).toFixed(3)}`);
    // The line stays level while the other player fires several shots in a row.
    const legs = shots.map(
      ({ step }, at) => `H${Math.max(step - 2, shots[at - 1]?.step ?? 0)}L${points[at]}`,
    );
    const line = `M0 1${legs.join("")}`;
    const mistakes = shots
      .map((shot, at) => (isSlip("mistake", shot) ? `M${points[at]}v.001` : ""))
      .join("");
    return { line, area: `${line}V1z`, mistakes };
  }

  function progressOf(player: Player): string {
    const shot = review.shots.findLast((s) => s.player === player && s.step <= playback.step);
    return `${wholePercent(shot?.progress ?? 0)}%`;
  }

  /** A finger that comes down here may only be scrolling, so it must tap. */
  function drag(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons === 1 && event.pointerType === "mouse") seek(event);
  }

  function seek(event: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    playback.go(Math.round(((event.clientX - left) / width) * span));
  }
</script>

<section class="card" aria-label="The race">
  <div class="legend row">
    <h2>The race</h2>
    <span class="muted clipped state">
      {#if review.failed}The review failed.
      {:else if !review.done}Reviewing shot {review.shots.length + 1} of {review.total}…{/if}
    </span>
    {#each PLAYERS as player (player)}
      <span class="name"><PlayerName {player} players={playback.state.players} /></span>
      <b>{progressOf(player)}</b>
    {/each}
  </div>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the keys have the timeline) -->
  <div
    class="plot"
    role="img"
    aria-label="Chart of each player's progress towards sinking the other's fleet"
    onpointerdown={drag}
    onpointermove={drag}
    onclick={seek}
  >
    <svg viewBox="0 0 {span} 1" preserveAspectRatio="none">
      <path class="rule" d="M0 0H{span}M0 .5H{span}M0 1H{span}" />
      {#each lines as { line, area, mistakes }, player (player)}
        <g style:color="var(--player-{player})">
          <path class="area" d={area} />
          <path class={["line", { dashed: player === 1 }]} d={line} />
          <path class="mistakes" d={mistakes} />
        </g>
      {/each}
    </svg>
    <div class="cursor" style:translate="{(100 * playback.step) / span}cqw"></div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(72px, 1fr) / minmax(0, 1fr);
    gap: 8px;
    padding: 10px 14px 12px;
  }
  .legend {
    gap: 6px;
    height: 19px;
    contain: strict;
    font-size: 12px;
  }
  h2 {
    flex: none;
    font-size: 13px;
  }
  .state {
    flex: 1;
  }
  .name {
    display: flex;
    flex: none;
    max-width: 22%;
  }
  b {
    flex: 0 0 3em;
  }
  .plot {
    position: relative;
    margin: 0 6px;
    container-type: size;
    cursor: pointer;
    user-select: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    will-change: transform;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rule {
    stroke: var(--border);
  }
  .area {
    fill: currentColor;
    opacity: 0.09;
  }
  .line {
    stroke: currentColor;
    stroke-width: 2;
  }
  .dashed {
    stroke-dasharray: 5 4;
  }
  .mistakes {
    stroke: var(--bad);
    stroke-width: 6;
  }
  .cursor {
    position: absolute;
    inset: -3px auto -3px -1px;
    width: 2px;
    background: var(--text);
    will-change: translate;
  }
</style>

<!-- @component The scrubber. Player 0's hits stand above it and player 1's hang below. -->
<script lang="ts">
  import { PLAYERS, type Player } from "../../engine/browser.ts";
  import { markReader } from "../inspector/run-context.ts";
  import type { Playback } from "./playback.svelte.ts";

  let { playback }: { playback: Playback } = $props();

  const first = $derived(playback.firstPosition);
  const last = $derived(Math.max(1, playback.lastPosition));
  const span = $derived(last - first);
  const mark = $derived.by(markReader());
  const marks = $derived(PLAYERS.map(marksOf));

  // A dot is a very short line, since WebKit stretches one of no length along with the drawing.
  function marksOf(player: Player): Record<"hits" | "sinkings" | "refusals", string> {
    const side = player === 0 ? -1 : 1;
    const paths = { hits: "", sinkings: "", refusals: "" };
    for (const event of playback.events.slice(0, playback.horizon + 1)) {
      if (!("player" in event) || event.player !== player) continue;
      if (event.type === "move.refused") paths.refusals += `M${event.seq} ${8 * side}v.01`;
      if (event.type !== "shot.fired" || event.result === "miss") continue;
      paths.hits += `M${event.seq} ${5 * side}V${(event.result === "sunk" ? 14 : 10) * side}`;
      if (event.result === "sunk") paths.sinkings += `M${event.seq} ${14 * side}v.01`;
    }
    return paths;
  }
</script>

<div class="timeline">
  <svg viewBox="{first} -19 {span} 38" preserveAspectRatio="none" aria-hidden="true">
    <path class="track" d="M{first} 0H{last}" />
    {#if playback.line}<path class="line" d="M{playback.line.from} 0H{last}" />{/if}
    {#each marks as paths, player (player)}
      {#each Object.entries(paths) as [kind, d] (kind)}
        <path class={kind} style:color="var(--player-{player})" {d} />
      {/each}
    {/each}
  </svg>
  <div class="passed" style:scale="{(playback.position - first) / span} 1"></div>
  {#if mark && !playback.line}
    {const along = $derived(Math.max(0, mark.position - first) / span)}
    <b role="img" aria-label="The {mark.name}" style:left="calc({along} * (100% - 12px))">◆</b>
  {/if}
  <input
    type="range"
    aria-label="Step"
    aria-valuetext="Step {playback.label} of {playback.lastStep}"
    min={first}
    max={playback.lastPosition}
    value={playback.position}
    oninput={({ currentTarget }) => playback.go(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .timeline {
    position: relative;
    height: 38px;
    contain: size layout;
  }
  svg,
  .passed {
    position: absolute;
    left: 6px;
    width: calc(100% - 12px);
    will-change: transform;
  }
  svg {
    height: 100%;
    overflow: visible;
  }
  path {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  .track {
    stroke: var(--border);
    stroke-width: 4;
  }
  .line {
    stroke: var(--what-if);
    stroke-linecap: butt;
    stroke-width: 38;
    opacity: 0.16;
  }
  .sinkings {
    stroke-width: 8;
  }
  .refusals {
    stroke: var(--text-muted);
    stroke-linecap: square;
    stroke-width: 4;
  }
  b {
    position: absolute;
    top: -11px;
    width: 12px;
    color: var(--what-if);
    font-size: 16px;
    line-height: 1;
    display: flex;
    justify-content: center;
  }
  .passed {
    top: 17px;
    height: 4px;
    background: var(--text-muted);
    transform-origin: left;
  }
  input {
    position: relative;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 6px;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 12px;
    height: 26px;
    border: 2px solid var(--surface);
    border-radius: 6px;
    appearance: none;
    background: var(--text);
  }
  input::-moz-range-thumb {
    width: 8px;
    height: 22px;
    border: 2px solid var(--surface);
    border-radius: 6px;
    background: var(--text);
  }
</style>

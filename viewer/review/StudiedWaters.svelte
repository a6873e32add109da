<!-- @component A player's waters with the heat map and the expert's choice, and open to a click. -->
<script lang="ts">
  import {
    formatSquare,
    otherPlayer,
    squareIndex,
    wholePercent,
    type HeatMap,
    type Player,
    type Square,
  } from "../../engine/browser.ts";
  import type { Playback } from "../game/playback.svelte.ts";
  import { briefNames } from "../game/tell-apart.ts";
  import Waters from "../game/Waters.svelte";
  import type { WhatIf } from "../what-if/what-if.svelte.ts";
  import type { Analyst } from "./analyst.ts";
  import { HeatSource } from "./heat-source.ts";
  import HeatLayer from "./HeatLayer.svelte";
  import type { Review } from "./review.svelte.ts";

  interface Props {
    owner: Player;
    playback: Playback;
    review: Review;
    whatIf: WhatIf;
    analyst: Analyst;
  }

  let { owner, playback, review, whatIf, analyst }: Props = $props();

  const { rules, players } = $derived(playback.state);
  const { event, step, inspector } = $derived(playback);
  const enemy = $derived(otherPlayer(owner));
  /** The shot that has just landed here. */
  const shot = $derived(event.type === "shot.fired" && event.player === enemy ? event : null);
  const better = $derived.by(() => {
    const graded = shot && review.at(step);
    return graded && !["best", "good"].includes(graded.grade) ? graded : null;
  });

  const wantsHeat = $derived(playback.heat && playback.as !== owner);
  /** A shot is graded by the odds before it, so those are the ones to show beside its grade. */
  const oddsStep = $derived(shot ? step - 1 : step);
  let map: HeatMap | null = $state.raw(null);
  let stale = $state(false);

  $effect.pre(() => {
    if (!wantsHeat) return;
    const source = new HeatSource(analyst, enemy, (ready) => {
      stale = ready === null;
      if (ready) map = ready;
    });
    $effect.pre(() => source.want(playback.log.events.slice(0, oddsStep + 1)));
    return () => {
      source.want([]);
      map = null;
    };
  });

  /** In row order, and null where there had been a shot. */
  const odds = $derived.by(() => {
    const marks = playback.states[oddsStep]?.boards[owner].marks;
    const layouts = map?.layouts ?? 1;
    return map?.cover.flat().map((cover, index) => (marks?.[index] ? null : cover / layouts));
  });
  const words = $derived.by(() => {
    const when = shot ? `before ${formatSquare(rules, shot.square)}` : "now";
    const kind = map?.exact === false ? "Estimated chance" : "Chance";
    return `${kind} of a hit for ${briefNames(players)[enemy]} ${when}, in %`;
  });

  function note(square: Square): string {
    const chance = odds?.[squareIndex(rules.size, square)] ?? null;
    if (chance === null || stale) return "";
    return `${map?.exact ? "" : "about "}${wholePercent(chance)}%`;
  }

  function onsquare(square: Square): void {
    const hasFired = whatIf.mayFire(enemy) && whatIf.fire(enemy, square);
    if (!hasFired && inspector) playback.square = { board: owner, square };
  }
</script>

<Waters
  {owner}
  {playback}
  {note}
  selected={inspector && playback.square?.board === owner ? playback.square.square : null}
  onsquare={inspector || whatIf.mayFire(enemy) ? onsquare : undefined}
>
  {#snippet underlay()}
    {#if odds}
      <HeatLayer size={rules.size} {odds} {stale} shot={shot?.square} />
    {/if}
  {/snippet}
  {#snippet overlay()}
    <svg
      viewBox="0 0 {rules.size} {rules.size}"
      class={{ line: playback.line, target: whatIf.shooter === enemy }}
      aria-hidden="true"
    >
      {#if better}
        {const { best, expert } = $derived(better)}
        {#if !odds}<rect x={best.col + 0.06} y={best.row + 0.06} width=".88" height=".88" />{/if}
        <path d="M{expert.col + 0.5} {expert.row + 0.06}l.44 .44-.44 .44-.44-.44z" />
      {/if}
    </svg>
  {/snippet}
  {#snippet caption()}
    {#if playback.heat}<p class="muted clipped" title={words}>{wantsHeat ? words : ""}</p>{/if}
  {/snippet}
</Waters>

<style>
  svg {
    display: block;
    border-radius: 6px;
  }
  .line {
    outline: 2px dashed var(--what-if);
    outline-offset: 1px;
  }
  .target {
    outline: 3px solid var(--what-if);
  }
  rect {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.05;
  }
  path {
    fill: none;
    stroke: light-dark(#0b8a45, #5ff0a0);
    stroke-linejoin: round;
    stroke-width: 0.08;
  }
  p {
    height: 18px;
    font-size: 12px;
  }
  @container (max-width: 300px) {
    p {
      height: 30px;
      line-height: 15px;
      white-space: normal;
    }
  }
</style>

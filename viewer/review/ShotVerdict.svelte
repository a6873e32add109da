<!-- @component One shot's grade, beside the expert's choice. -->
<script lang="ts">
  import {
    formatSquare,
    wholePercent,
    type ReviewedShot,
    type RuleSet,
  } from "../../engine/browser.ts";
  import GradeMark from "./GradeMark.svelte";

  let { shot, rules }: { shot: ReviewedShot; rules: RuleSet } = $props();

  const percent = (odds: number): string => `${shot.exact ? "" : "~"}${wholePercent(odds)}%`;
  const expert = $derived(formatSquare(rules, shot.expert));
</script>

<p class="row">
  <GradeMark grade={shot.grade} />
  <span><b>{shot.grade}</b> · {percent(shot.odds)} to hit</span>
</p>
<p class="row muted">
  <span class="diamond" aria-hidden="true"></span>
  {#if expert === formatSquare(rules, shot.square)}
    <span>The expert's choice too</span>
  {:else}
    <span>Expert: <b>{expert}</b> · {percent(shot.expertOdds)} to hit</span>
  {/if}
</p>

<style>
  p {
    font-size: 13px;
  }
  b {
    color: var(--text);
    text-transform: capitalize;
  }
  .diamond {
    width: 10px;
    height: 10px;
    margin: 0 5px;
    border: 2px solid var(--good);
    rotate: 45deg;
  }
</style>

<!-- @component One shot's grade, the square that it is measured against, and the expert's choice. -->
<script lang="ts">
  import {
    EXPERT_REASONS,
    formatSquare,
    isSameSquare,
    wholePercent,
    type ReviewedShot,
    type RuleSet,
  } from "../../engine/browser.ts";
  import GradeMark from "./GradeMark.svelte";

  let { shot, rules }: { shot: ReviewedShot; rules: RuleSet } = $props();

  const percent = (odds: number): string => `${shot.exact ? "" : "~"}${wholePercent(odds)}%`;
  const isExperts = $derived(isSameSquare(shot.expert, shot.square));
</script>

<p>
  <GradeMark grade={shot.grade} />
  <span>
    <b>{shot.grade}</b> · {formatSquare(rules, shot.square)} had {percent(shot.odds)} to hit
  </span>
</p>
<p class="muted">
  <i aria-hidden="true"></i>
  {#if shot.odds === shot.bestOdds}
    <span>No square was likelier</span>
  {:else}
    <span>
      {isExperts ? "The likeliest was" : "Graded against the likeliest,"}
      <b>{formatSquare(rules, shot.best)}</b> · {percent(shot.bestOdds)}
    </span>
  {/if}
</p>
<p class="muted">
  <i class="diamond" aria-hidden="true"></i>
  <span>
    {#if isExperts}The expert's choice too.
    {:else}Expert: <b>{formatSquare(rules, shot.expert)}</b> · {percent(shot.expertOdds)} to hit.{/if}
    {shot.expertReason && EXPERT_REASONS[shot.expertReason]}
  </span>
</p>

<style>
  p {
    display: flex;
    gap: 8px;
    font-size: 13px;
    line-height: 18px;
  }
  b {
    color: var(--text);
    text-transform: capitalize;
  }
  i {
    flex: 0 0 10px;
    height: 10px;
    margin: 4px 5px;
    border: 2px solid var(--text);
  }
  .diamond {
    border-color: var(--good);
    rotate: 45deg;
  }
</style>

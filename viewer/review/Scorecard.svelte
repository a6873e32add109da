<script lang="ts">
  import {
    GRADES,
    otherPlayer,
    PLAYERS,
    REVIEW_TERMS,
    signed,
    summarise,
    wholePercent,
    type Grade,
    type Player,
  } from "../../engine/browser.ts";
  import type { Playback } from "../game/playback.svelte.ts";
  import PlayerName from "../game/PlayerName.svelte";
  import GradeMark from "./GradeMark.svelte";
  import type { Review } from "./review.svelte.ts";

  let { playback, review }: { playback: Playback; review: Review } = $props();

  const summaries = $derived(summarise(review.shown));
  const { players } = $derived(playback.state);

  /** To the player's next shot of this grade, and from the last round to the first. */
  function visit(player: Player, grade: Grade): void {
    const shots = review.shown.filter((shot) => shot.player === player && shot.grade === grade);
    const shot = shots.find(({ step }) => step > playback.step) ?? shots[0];
    if (shot) playback.go(shot.step);
  }
</script>

<section class="card pair" aria-label="Review" aria-busy={!review.done}>
  {#each PLAYERS as player (player)}
    {const { accuracy, luck, grades, exact } = $derived(summaries[player])}
    {const about = $derived(exact ? "" : "≈")}
    {const hiding = $derived(review.hiding[player])}
    <div class="player stack">
      <h2><PlayerName {player} {players} /></h2>
      <dl>
        <div>
          <dt class="muted">Accuracy</dt>
          <dd>{accuracy === null ? "–" : `${about}${wholePercent(accuracy)}%`}</dd>
        </div>
        <div>
          <dt class="muted">Luck</dt>
          <dd>{accuracy === null ? "–" : about + signed(luck)}</dd>
        </div>
      </dl>
      <p class="muted hiding">
        Hiding:
        {#if hiding && playback.as !== otherPlayer(player)}
          <b>{hiding.expertShots.toFixed(1)}</b>
          <span>(random {hiding.randomShots.toFixed(1)})</span>
        {:else}–{/if}
      </p>
      <ul>
        {#each GRADES as grade (grade)}
          <li>
            <button
              class="quiet"
              disabled={grades[grade] === 0}
              onclick={() => visit(player, grade)}
            >
              <GradeMark {grade} />{grades[grade]}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/each}
  <details>
    <summary>What these mean</summary>
    <p class="row muted">
      {#each GRADES as grade (grade)}<span><GradeMark {grade} /> {grade}</span>{/each}
    </p>
    {#each Object.entries(REVIEW_TERMS) as [term, words] (term)}<p><b>{term}.</b> {words}</p>{/each}
  </details>
</section>

<style>
  section {
    contain: content;
  }
  .player {
    align-content: space-between;
    gap: 4px;
    padding: 10px 14px;
  }
  .player + .player {
    border-left: 1px solid var(--border);
  }
  details {
    grid-column: span 2;
    padding: 0 14px;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
  summary {
    padding: 6px 0;
  }
  details p {
    flex-wrap: wrap;
    margin-bottom: 8px;
  }
  h2 {
    display: flex;
    font-size: 13px;
  }
  dl,
  ul {
    display: flex;
    justify-content: space-between;
    margin: 0;
  }
  dl div:last-child {
    text-align: end;
  }
  p,
  dt {
    font-size: 12px;
  }
  .hiding {
    /* The figures come late, and must not move the buttons below them. */
    min-height: 2lh;
  }
  .hiding span {
    display: block;
  }
  dd {
    font-size: 20px;
    font-weight: 700;
    line-height: 1.15;
  }
  button {
    flex-direction: column;
    gap: 1px;
    padding: 1px;
    opacity: 1;
    font-size: 12px;
  }
</style>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { describeRules, ruleSetTitle, type GameCreated } from "../../engine/browser.ts";
  import { formatDate } from "../dates.ts";
  import { download, type LogFile } from "../log-file.ts";
  import Icon from "../shell/Icon.svelte";
  import type { Playback } from "./playback.svelte.ts";

  type Props = { file: LogFile; playback: Playback; live: boolean; children: Snippet };

  let { file, playback, live, children }: Props = $props();

  const { players, rules } = $derived(playback.state);
  const { at, whatIfFrom } = $derived(file.log.events[0] as GameCreated);
  const about = $derived(`${ruleSetTitle(rules)}: ${describeRules(rules)}`);
</script>

<svelte:head><title>{players[0].name} vs {players[1].name} · Battleship</title></svelte:head>

<div class="row">
  <h1 class="clipped">
    <bdi>{players[0].name}</bdi> <span class="muted">vs</span> <bdi>{players[1].name}</bdi>
  </h1>
  <p class="muted">
    {#if whatIfFrom !== undefined}<b>What if, from step {whatIfFrom}</b> ·{/if}
    {#if playback.unfinished && !live}<b>Unfinished</b> ·{/if}
    {#if file.log.tornLine !== null}
      <span class="warn">line {file.log.tornLine} is torn (half written), and is skipped</span> ·
    {/if}
    {[about, formatDate(at)].filter(Boolean).join(" · ")}
  </p>
  {#if playback.unfinished && live}
    <button
      class="live"
      aria-pressed={playback.following}
      title="Follow the game as it is played (End)"
      onclick={() => playback.go(Infinity)}
    >
      Live
    </button>
  {/if}
  {@render children()}
  <button class="quiet" aria-label="Download the log" onclick={() => download(file)}>
    <Icon name="download" /><span class="word">Download</span>
  </button>
</div>

<style>
  div {
    gap: 0 12px;
    min-height: 38px;
  }
  h1 {
    max-width: 50%;
    font-size: 19px;
    letter-spacing: -0.01em;
  }
  h1 span {
    font-weight: 400;
  }
  p {
    flex: 1 1 30%;
    padding-top: 3px;
    font-size: 13px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .live {
    min-height: 28px;
    border-radius: 14px;
  }
  .live::before {
    width: 9px;
    height: 9px;
    border: 2px solid var(--text-muted);
    border-radius: 50%;
    content: "";
  }
  .live[aria-pressed="true"]::before {
    border-color: var(--fire);
    background: var(--fire);
  }
  @media (max-width: 560px) {
    div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0 4px;
    }
    p {
      grid-area: 2 / 1;
      padding: 0;
      font-size: 12px;
    }
    div > :global(button) {
      grid-row: 1 / 3;
    }
    h1 {
      grid-area: 1 / 1;
      max-width: none;
    }
    .word {
      display: none;
    }
  }
</style>

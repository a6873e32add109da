<script lang="ts">
  import {
    formatSquare,
    quote,
    type GameState,
    type Grade,
    type ViewEvent,
  } from "../../engine/browser.ts";
  import GradeMark from "../review/GradeMark.svelte";
  import { narrate } from "./narrate.ts";
  import type { Playback } from "./playback.svelte.ts";
  import PlayerName from "./PlayerName.svelte";

  interface Props {
    id: string;
    event: ViewEvent;
    playback: Playback;
    grade: Grade | undefined;
  }

  let { id, event, playback, grade }: Props = $props();

  const { states } = $derived(playback);
  const isMasked = $derived(event.seq > playback.horizon);
  const tried = $derived(event.seq > (playback.line?.from ?? Infinity));
  const game = $derived(states[event.seq] as GameState);
  const opensRound = $derived(!isMasked && game.round > (states[event.seq - 1]?.round ?? 0));
  /** A further shot in the same turn. */
  const goesOn = $derived.by(() => {
    const before = playback.events[event.seq - 1];
    return before?.type === "shot.fired" && before.player === states[before.seq]?.turn;
  });
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
<div
  {id}
  role="option"
  aria-selected={event.seq === playback.step}
  aria-posinset={event.seq + 1}
  aria-setsize={states.length}
  class={["row", { opensRound, tried }]}
  onclick={() => playback.go(event.seq)}
>
  <span class="round">{opensRound ? game.round : ""}</span>
  {#if tried}<span class="spoken">What if:</span>{/if}
  {#if isMasked}
    <span class="aside">Step {event.seq} is still to come</span>
  {:else if event.type === "shot.fired"}
    <span class={["who", { goesOn }]}>
      <PlayerName player={event.player} players={game.players} />
    </span>
    <span class="square">{formatSquare(game.rules, event.square)}</span>
    <span class="result {event.result}">{event.repeat ? "repeat" : event.result}</span>
    <span class="grade">
      {#if grade}<GradeMark {grade} />{/if}
    </span>
  {:else if event.type === "move.refused"}
    <span class="who"><PlayerName player={event.player} players={game.players} /></span>
    <span class="refused clipped" title={narrate(event, game)}>
      refused: {event.reason}
      {event.input === undefined ? "" : quote(event.input)}
    </span>
  {:else}
    <span class={["clipped", event.type === "game.ended" ? "ending" : "aside"]}>
      {narrate(event, game)}
    </span>
  {/if}
</div>

<style>
  div {
    height: var(--row-height);
    padding-right: 12px;
    border-top: 1px solid transparent;
    font-size: 13px;
    white-space: nowrap;
    cursor: pointer;
    contain: strict;
  }
  /* Cells of a fixed size, so that new text in one lays out nothing else. */
  .round,
  .who,
  .square,
  .result,
  .grade {
    height: 18px;
    contain: size layout;
    line-height: 18px;
  }
  .opensRound {
    border-top-color: color-mix(in srgb, var(--border) 55%, transparent);
  }
  .tried {
    background: color-mix(in srgb, var(--what-if) 7%, transparent);
    box-shadow: inset 3px 0 var(--what-if);
    font-style: italic;
  }
  div:hover {
    background: var(--surface-2);
  }
  .round {
    flex: 0 0 34px;
    font-size: 12px;
    text-align: end;
  }
  .who {
    display: flex;
    flex: 1;
    min-width: 48px;
  }
  .goesOn {
    --sign: transparent;
  }
  .square {
    flex: 0 0 48px;
  }
  .result {
    flex: 0 0 46px;
  }
  .grade {
    display: flex;
    flex: 0 0 20px;
  }
  .round,
  .goesOn,
  .miss,
  .aside {
    color: var(--text-muted);
  }
  .square,
  .hit,
  .sunk,
  .ending {
    font-weight: 600;
  }
  .hit,
  .sunk {
    color: var(--bad);
  }
  .sunk {
    font-size: 12px;
    font-weight: 800;
    text-transform: uppercase;
  }
  .refused {
    color: var(--warn);
    font-style: italic;
  }
  div[aria-selected="true"] {
    --sign: currentColor;
    background: var(--accent);
    color: var(--accent-text);
  }
  div.tried[aria-selected="true"] {
    background: var(--what-if);
  }
  [aria-selected="true"] span {
    color: inherit;
  }
</style>

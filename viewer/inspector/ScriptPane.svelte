<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import PlayerName from "../game/PlayerName.svelte";
  import LongList from "../shell/LongList.svelte";
  import { stepAfter } from "./filter.ts";
  import Pane from "./Pane.svelte";
  import { markReader } from "./run-context.ts";
  import type { ScriptRow } from "./script-rows.ts";
  import { playerOf, type Step } from "./steps.ts";

  interface Props {
    rows: readonly ScriptRow[];
    step: Step;
    /** Where the words are from. */
    source: string;
    onstep: (position: number) => void;
    onedit?: () => void;
  }

  let { rows, step, source, onstep, onedit }: Props = $props();

  const QUESTIONS: Record<string, string> = {
    name: "name",
    humanFleet: "your fleet",
    cpuFleet: "CPU's fleet",
  };

  /** A step with no word of its own keeps the last word that was read in view. */
  const place = $derived(
    rows.findLastIndex(({ became }) => became && became.position <= step.position),
  );
  const mark = $derived.by(markReader());

  function onmove(by: number, list: HTMLElement): void {
    const steps = rows.flatMap(({ became }) => became ?? []);
    const target = stepAfter(steps, step.position, by);
    if (!target) return;
    // A row that was clicked has the focus, and is about to show another word.
    list.focus();
    onstep(target.position);
  }

  function resultOf({ isRefused, game }: Step): string {
    if (isRefused) return "✕ refused";
    if (game?.event.type !== "shot.fired") return game ? "forfeit" : "";
    return game.event.repeat ? "repeat" : game.event.result;
  }
</script>

<Pane area="script" title="Script">
  {#snippet aside()}<span class="clipped">{printable(source)}</span>
    {#if onedit}<button class="primary edit" onclick={onedit}>Edit</button>{/if}{/snippet}
  <LongList {rows} rowHeight={24} current={Math.max(0, place)} {onmove}>
    {#if rows.length === 0}<p class="muted">No words.</p>{/if}
    {#snippet row({ text, line, became, isUnread }, at)}
      {const player = $derived(became ? playerOf(became) : null)}
      {const marked = $derived(became && became.position === mark?.position)}
      <button
        class={["word muted", { marked, refused: became?.isRefused, unread: isUnread }]}
        tabindex="-1"
        disabled={!became}
        aria-current={became === step && "step"}
        title={printable(became?.sentence ?? text)}
        onclick={() => became && onstep(became.position)}
      >
        <span class="line">{line === rows[at - 1]?.line ? "" : line}</span>
        <code class="clipped">{printable(text)}</code>
        {#if became?.game && player !== null}
          <PlayerName {player} players={became.game.state.players} />
        {:else}
          <span>{became ? (QUESTIONS[became.from[0] ?? ""] ?? "choice") : ""}</span>
        {/if}
        <span class="result">{became ? resultOf(became) : isUnread ? "unread" : "no move"}</span>
      </button>
    {/snippet}
  </LongList>
</Pane>

<style>
  p {
    padding: 10px;
  }
  .edit {
    min-height: 24px;
    margin-right: -10px;
    border-radius: 0;
  }
  .word {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr) minmax(0, 1fr) 56px;
    width: 100%;
    height: var(--row-height);
    min-height: 0;
    padding: 0 8px 0 0;
    border: 0;
    border-radius: 0;
    font-size: 11.5px;
    font-weight: 400;
    text-align: start;
    opacity: 1;
  }
  .line,
  .result {
    text-align: end;
  }
  .line {
    font: 10.5px var(--font-mono);
  }
  code {
    font-size: 12px;
  }
  :enabled code {
    color: var(--text);
    font-weight: 700;
  }
  :disabled code {
    grid-column: span 2;
  }
  :disabled code + span {
    display: none;
  }
  .unread {
    font-style: italic;
    opacity: 0.55;
  }
  .marked code::after {
    color: var(--what-if);
    content: " ◆";
  }
  .refused code,
  .refused .result {
    color: var(--bad);
  }
  .refused code {
    text-decoration: underline wavy;
  }
  [aria-current="step"] {
    background: color-mix(in srgb, var(--accent) 13%, var(--surface));
    box-shadow: inset 3px 0 var(--accent);
    color: var(--text);
  }
</style>

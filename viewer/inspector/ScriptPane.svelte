<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import PlayerName from "../game/PlayerName.svelte";
  import { RowWindow } from "../row-window.svelte.ts";
  import { stepForKey } from "./filter.ts";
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

  const ROW_HEIGHT = 24;
  const QUESTIONS: Record<string, string> = {
    name: "name",
    humanFleet: "your fleet",
    cpuFleet: "CPU's fleet",
  };

  /** A step with no word of its own keeps the last word that was read in view. */
  const place = $derived(
    rows.findLastIndex(
      ({ became }) => typeof became === "object" && became.position <= step.position,
    ),
  );
  const view = new RowWindow({
    rowHeight: ROW_HEIGHT,
    count: () => rows.length,
    current: () => Math.max(0, place),
  });
  const mark = $derived.by(markReader());
  const first = $derived(view.first);

  function onkeydown(event: KeyboardEvent): void {
    const steps = rows.flatMap(({ became }) => (typeof became === "object" ? became : []));
    const target = stepForKey(event, steps, step.position, view.inView - 1);
    if (!target) return;
    // A row that was clicked has the focus, and is about to show another word.
    view.list?.focus();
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
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_static_element_interactions (it takes the keys for its rows) -->
  <div
    class="words"
    tabindex="0"
    bind:this={view.list}
    bind:clientHeight={view.height}
    onscroll={({ currentTarget }) => (view.top = currentTarget.scrollTop)}
    {onkeydown}
  >
    {#if rows.length === 0}<p class="muted">No words.</p>{/if}
    <div style:height="{rows.length * ROW_HEIGHT}px" style:padding-top="{first * ROW_HEIGHT}px">
      {#each rows.slice(first, view.end) as { text, line, became }, slot (slot)}
        {const made = $derived(typeof became === "object" ? became : null)}
        {const player = $derived(made && playerOf(made))}
        <button
          class={{
            marked: made && made.position === mark?.position,
            refused: made?.isRefused,
            unread: became === "unread",
          }}
          tabindex="-1"
          disabled={!made}
          aria-current={made === step && "step"}
          title={printable(made?.sentence ?? text)}
          onclick={() => made && onstep(made.position)}
        >
          <span class="line">{line === rows[first + slot - 1]?.line ? "" : line}</span>
          <code class="clipped">{printable(text)}</code>
          {#if made?.game && player !== null}
            <PlayerName {player} players={made.game.state.players} />
          {:else}
            <span>{made ? (QUESTIONS[made.from[0] ?? ""] ?? "choice") : ""}</span>
          {/if}
          <span class="result">
            {made ? resultOf(made) : became === "unread" ? "unread" : "no move"}
          </span>
        </button>
      {/each}
    </div>
  </div>
</Pane>

<style>
  .words {
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
  }
  p {
    padding: 10px;
  }
  .edit {
    min-height: 24px;
    margin-right: -10px;
    border-radius: 0;
  }
  :where(.words) button {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr) minmax(0, 1fr) 56px;
    width: 100%;
    height: 24px;
    min-height: 0;
    padding: 0 8px 0 0;
    border: 0;
    border-radius: 0;
    color: var(--text-muted);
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

<script lang="ts">
  import { formatSquare, type GameState } from "../../engine/browser.ts";
  import { labelLines } from "./chart.ts";
  import { KINDS, type BoardSquare, type ChartPart, type Kind } from "./filter.ts";
  import type { TracedStep } from "./steps.ts";

  interface Props {
    query: string;
    kind: Kind;
    part: ChartPart | null;
    square: BoardSquare | null;
    /** The steps that meet every filter but `kind`. */
    found: readonly TracedStep[];
    game: Pick<GameState, "rules">;
    onclearsquare: () => void;
  }

  let {
    query = $bindable(),
    kind = $bindable(),
    part = $bindable(),
    square,
    found,
    game,
    onclearsquare,
  }: Props = $props();

  let search: HTMLInputElement | undefined = $state();

  const kinds = $derived(
    (Object.keys(KINDS) as Kind[]).map((name) => ({
      name,
      count: found.filter(({ event }) => KINDS[name](event)).length,
    })),
  );
</script>

{#snippet chip(label: string, clear: () => void)}
  <button
    class="chip"
    aria-label="Clear the filter: {label}"
    onclick={({ detail: clicks }) => {
      // The button is about to go, and a keyboard user's place must not go with it.
      if (clicks === 0) search?.focus();
      clear();
    }}
  >
    {label} ✕
  </button>
{/snippet}

<div class="filters">
  <input
    type="search"
    aria-label="Search the transitions"
    placeholder="Search: sunk, stdin:7, -miss"
    spellcheck="false"
    autocapitalize="off"
    bind:value={query}
    bind:this={search}
  />
  <div role="group" aria-label="Filter the transitions">
    {#each kinds as { name, count } (name)}
      <button aria-pressed={kind === name} onclick={() => (kind = name)}>
        {name} <span>{count}</span>
      </button>
    {/each}
    {#if part}
      {@render chip("id" in part ? labelLines(part).join(" ") : part.path, () => (part = null))}
    {/if}
    {#if square}
      {@render chip(
        `board ${square.board} ${formatSquare(game.rules, square.square)}`,
        onclearsquare,
      )}
    {/if}
  </div>
</div>

<style>
  .filters {
    display: grid;
    gap: 8px;
    padding: 10px;
    border-bottom: 1px solid var(--border);
  }
  input,
  button {
    min-width: 0;
    font-weight: 400;
  }
  input {
    width: 100%;
    padding: 5px 9px;
    border-radius: 6px;
    background: var(--bg);
  }
  span {
    color: var(--text-muted);
  }
  [role="group"] {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    min-height: 24px;
    padding: 2px 9px;
    border-radius: 12px;
    background: none;
    font-size: 12px;
  }
  button:hover {
    border-color: var(--accent);
  }
  .filters button:focus-visible {
    outline-offset: 1px;
  }
  [aria-pressed="true"],
  [aria-pressed="true"] span {
    background: var(--text);
    color: var(--surface);
  }
  .chip {
    border: 1px dashed var(--text);
    font-family: var(--font-mono);
  }
</style>

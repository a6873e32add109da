<script lang="ts">
  import { formatSquare, type GameState } from "../../engine/browser.ts";
  import { shortName } from "../game/narrate.ts";
  import { labelLines } from "./chart.ts";
  import { KINDS, type BoardSquare, type ChartPart, type Kind } from "./filter.ts";
  import type { Step } from "./steps.ts";

  interface Props {
    query: string;
    kind: Kind;
    part: ChartPart | null;
    square: BoardSquare | null;
    /** The steps that meet every filter but `kind`. */
    found: readonly Step[];
    game: Pick<GameState, "rules" | "players"> | undefined;
  }

  let {
    query = $bindable(),
    kind = $bindable(),
    part = $bindable(),
    square = $bindable(),
    found,
    game,
  }: Props = $props();

  let search: HTMLInputElement | undefined = $state();

  const kinds = $derived(
    (Object.keys(KINDS) as Kind[]).map((name) => ({
      name,
      count: found.filter(KINDS[name]).length,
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
    aria-label="Search the steps"
    placeholder="Search: B7, a name, sunk, -miss"
    spellcheck="false"
    autocapitalize="off"
    bind:value={query}
    bind:this={search}
  />
  <div role="group" aria-label="Filter the steps">
    {#each kinds as { name, count } (name)}
      <button aria-pressed={kind === name} onclick={() => (kind = name)}>
        {name} <span>{count}</span>
      </button>
    {/each}
    {#if part}
      {@render chip("id" in part ? labelLines(part).join(" ") : part.path, () => (part = null))}
    {/if}
    {#if square && game}
      {const owner = $derived(shortName(game.players[square.board]))}
      {@render chip(`${owner}'s ${formatSquare(game.rules, square.square)}`, () => (square = null))}
    {/if}
  </div>
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: 100%;
    gap: 5px;
    padding: 6px;
    border-bottom: 1px solid var(--border);
  }
  input,
  button {
    min-width: 0;
    font-weight: 400;
  }
  input {
    width: 100%;
    min-height: 26px;
    padding: 0 8px;
    font-size: 12px;
    border-radius: 6px;
    background: var(--bg);
  }
  span {
    color: var(--text-muted);
  }
  [role="group"] {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  button {
    min-height: 24px;
    gap: 3px;
    padding: 0 5px;
    border-radius: 12px;
    background: none;
    font-size: 11px;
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
    white-space: normal;
  }
</style>

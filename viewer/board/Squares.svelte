<!-- @component A board's squares, for the pointer, the keyboard and screen readers. -->
<script lang="ts">
  import {
    formatSquare,
    isOnBoard,
    squareAt,
    squareIndex,
    type RuleSet,
    type Square,
  } from "../../engine/browser.ts";
  import type { Look } from "./looks.ts";

  interface Props {
    rules: RuleSet;
    looks: readonly Look[];
    /** The grid's name: `Alice's waters`. */
    label: string;
    last: Square | null;
    selected?: Square | null;
    /** More for a screen reader to say of a square. */
    note?: (square: Square) => string;
    /** A click, a tap, Enter or Space. */
    onsquare?: (square: Square) => void;
  }

  let { rules, looks, label, last, selected, note, onsquare }: Props = $props();

  const size = $derived(rules.size);
  const rows = $derived(
    Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, col) => ({ row, col })),
    ),
  );
  const indexOf = (square?: Square | null): number => (square ? squareIndex(size, square) : -1);
  const selectedIndex = $derived(indexOf(selected));
  const lastIndex = $derived(indexOf(last));

  let grid: HTMLElement | undefined = $state();
  /** The board is one stop for Tab, and the arrows move within it. */
  let visited = $state(0);
  const stop = $derived(Math.min(visited, size * size - 1));

  const names = $derived(rows.flat().map((square) => formatSquare(rules, square)));

  // One pass over the labels takes a fraction of the time of an effect for each square.
  $effect(() => {
    grid?.querySelectorAll("[role=gridcell]").forEach((cell, index) => {
      const extra = note?.(squareAt(size, index));
      const shot = index === lastIndex ? "last shot, " : "";
      const look = looks[index] === "clear" ? "must be water" : looks[index];
      const label = `${names[index]}, ${shot}${extra ? `${extra}, ` : ""}${look}`;
      if (cell.getAttribute("aria-label") !== label) cell.setAttribute("aria-label", label);
    });
  });

  function onkeydown(event: KeyboardEvent, { row, col }: Square): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const moves: Record<string, Square> = {
      ArrowUp: { row: row - 1, col },
      ArrowDown: { row: row + 1, col },
      ArrowLeft: { row, col: col - 1 },
      ArrowRight: { row, col: col + 1 },
      Home: { row, col: 0 },
      End: { row, col: size - 1 },
    };
    const to = moves[event.key];
    if (event.key === "Enter" || event.key === " ") onsquare?.({ row, col });
    else if (!to) return;
    else if (isOnBoard(size, to)) (grid?.children[to.row]?.children[to.col] as HTMLElement).focus();
    event.preventDefault();
  }
</script>

<!-- A click leaves the focus alone, so that the arrow keys still belong to the page. -->
<!-- svelte-ignore a11y_interactive_supports_focus (its squares take the focus) -->
<div
  role="grid"
  aria-label={label}
  class={["column", { clickable: onsquare }]}
  bind:this={grid}
  onmousedown={(event) => event.preventDefault()}
>
  {#each rows as squares, row (row)}
    <div role="row">
      {#each squares as square, col (col)}
        {const index = $derived(row * size + col)}
        <div
          role="gridcell"
          aria-selected={index === selectedIndex || undefined}
          tabindex={index === stop ? 0 : -1}
          onclick={() => {
            visited = index;
            onsquare?.(square);
          }}
          onfocusin={() => (visited = index)}
          onkeydown={(event) => onkeydown(event, square)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role="grid"] {
    position: absolute;
    inset: 0;
    touch-action: manipulation;
    contain: strict;
  }
  [role="row"] {
    display: flex;
    flex: 1;
  }
  [role="gridcell"] {
    flex: 1;
    border-radius: 4px;
  }
  .clickable {
    cursor: pointer;
  }
  @media (hover: hover) {
    .clickable [role="gridcell"]:hover {
      background: #ffffff38;
    }
  }
  [aria-selected] {
    outline: 2px dashed var(--sight);
    outline-offset: -2px;
  }
  :focus-visible {
    outline: 3px solid var(--sight);
    outline-offset: -2px;
  }
</style>

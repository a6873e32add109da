<!-- @component A list that draws only the rows in view, so that a jump costs the same at any length. -->
<script lang="ts" generics="Row">
  import { untrack, type Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    rows: readonly Row[];
    /** In pixels. A row's styles have it as `--row-height`. */
    rowHeight: number;
    /** The place of the row to keep in view. */
    current: number;
    /** That row's id, if it is the selected one. */
    selectedId?: string;
    isAllDrawn?: boolean;
    /** How far Page Up and Page Down go, if not as far as is in view. */
    page?: number;
    /** A key asks for the row this many further down. */
    onmove: (by: number, list: HTMLElement) => void;
    row: Snippet<[row: Row, place: number]>;
  }

  let {
    rows,
    rowHeight,
    current,
    selectedId,
    isAllDrawn,
    page,
    onmove,
    row,
    children,
    ...rest
  }: Props = $props();

  const SPARE_ROWS = 2;

  let list: HTMLElement | undefined = $state();
  let height = $state(0);
  let top = $state(0);

  const inView = $derived(Math.ceil(height / rowHeight));
  /** Even, so that where players alternate, a slot keeps its player and less of it is rewritten. */
  const first = $derived(isAllDrawn ? 0 : 2 * Math.max(0, Math.floor(top / rowHeight / 2)));
  const end = $derived(isAllDrawn ? rows.length : first + inView + SPARE_ROWS);

  // The rows are chosen before the list scrolls, so that a jump is whole in its first frame.
  $effect.pre(() => {
    const [rowTop, room] = [current * rowHeight, height - rowHeight];
    if (room < 0) return;
    untrack(() => {
      const near = Math.min(Math.max(top, rowTop - room), rowTop);
      const wanted = Math.abs(near - top) > 2 * rowHeight ? rowTop - room / 2 : near;
      top = Math.max(0, Math.min(wanted, rows.length * rowHeight - height));
    });
  });

  $effect(() => {
    if (list && Math.abs(list.scrollTop - top) >= 1) list.scrollTop = top;
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const far = page ?? inView - 1;
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -far, PageDown: far }[event.key];
    if (!by) return;
    event.preventDefault();
    onmove(by, event.currentTarget);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it takes the keys for its rows) -->
<div
  {...rest}
  class="list"
  tabindex="0"
  aria-activedescendant={current >= first && current < end ? selectedId : undefined}
  style:--row-height="{rowHeight}px"
  bind:this={list}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}
  {onkeydown}
>
  {@render children?.()}
  <div style:height="{rows.length * rowHeight}px" style:padding-top="{first * rowHeight}px">
    <!-- Keyed by slot, so that a jump rewrites these rows instead of making new ones. -->
    {#each rows.slice(first, end) as item, slot (slot)}{@render row(item, first + slot)}{/each}
  </div>
</div>

<style>
  .list {
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
    container-type: inline-size;
    contain: strict;
  }
</style>

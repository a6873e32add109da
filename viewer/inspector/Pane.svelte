<!-- @component One of the inspector's panes: a title bar, and what fills the rest. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    area: string;
    title: string;
    /** The rest of the title bar. */
    aside?: Snippet;
    children: Snippet;
  }

  let { area, title, aside, children }: Props = $props();
</script>

<section class="column" style:grid-area={area} aria-label={title}>
  <header class="row">
    <h2>{title}</h2>
    {@render aside?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    background: var(--surface);
    /* A jump lays out its own pane and nothing around it. */
    contain: strict;
  }
  header {
    flex: 0 0 25px;
    padding: 0 10px;
    border-bottom: 1px solid var(--border);
    background: var(--surface-2);
    color: var(--text-muted);
    font-size: 11.5px;
    white-space: nowrap;
  }
  h2 {
    margin-right: auto;
    color: var(--text);
    font-size: 12px;
  }
</style>

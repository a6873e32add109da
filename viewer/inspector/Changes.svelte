<script lang="ts">
  import type { Change } from "./changes.ts";

  let { changes }: { changes: readonly Change[] } = $props();
</script>

<ul>
  {#each changes as { name, before, after }, slot (slot)}
    <li class={{ changed: before !== after }}>
      {name}: {#if before !== after}<del>{before}</del> → <ins>{after}</ins>{:else}{after}{/if}
    </li>
  {:else}
    <li>no change</li>
  {/each}
</ul>

<style>
  ul {
    color: var(--text-muted);
    font: 11.5px/20px var(--font-mono);
  }
  .changed {
    color: var(--text);
  }
  del {
    color: var(--text-muted);
    text-decoration: none;
  }
  ins {
    padding: 1px 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--accent) 18%, var(--surface));
    font-weight: 700;
    text-decoration: none;
    box-decoration-break: clone;
  }
</style>

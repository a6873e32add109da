<script lang="ts">
  import type { Attempt } from "./attempts.ts";
  import Verdict from "./Verdict.svelte";

  let { attempts }: { attempts: readonly Attempt[] } = $props();

  const RESULTS = { taken: "taken", blocked: "not taken", skipped: "not tried" };
</script>

<ol>
  {#each attempts as { arrow, result, guards }, slot (slot)}
    <li class={result}>
      <div class="target row">
        <code>{arrow.target === null ? `↻ ${arrow.source}` : `→ ${arrow.target}`}</code>
        <span>{RESULTS[result]}</span>
      </div>
      {#each guards as { name, passed }, place (place)}
        <Verdict text="{name}: {passed ?? 'not run'}" {passed} />
      {/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 3px;
  }
  li {
    padding: 0 0 0 8px;
    border-left: 3px solid var(--border);
    color: var(--text-muted);
  }
  .target {
    justify-content: space-between;
    font-size: 11.5px;
    line-height: 20px;
  }
  .target span {
    white-space: nowrap;
  }
  code {
    font: inherit;
    font-family: var(--font-mono);
  }
  .taken {
    border-color: var(--accent);
    color: var(--text);
  }
  .taken .target {
    font-weight: 700;
  }
</style>

<script lang="ts">
  import { actionNames, explainMoveFault, quote } from "../../engine/browser.ts";
  import Attempts from "./Attempts.svelte";
  import type { Attempt } from "./attempts.ts";
  import Changes from "./Changes.svelte";
  import { boardChanges, contextChanges } from "./changes.ts";
  import type { TracedStep } from "./steps.ts";
  import Verdict from "./Verdict.svelte";

  let { step, attempts }: { step: TracedStep; attempts: readonly Attempt[] } = $props();

  const { event, transition } = $derived(step);
</script>

<header>
  <h2><span>Step {event.seq}</span> <code>{event.type}</code></h2>
  {#if step.line !== undefined}<span class="line">stdin line {step.line}</span>{/if}
  <code class="summary clipped">{step.summary}</code>
</header>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="body" role="group" aria-label="This step's transition" tabindex="0">
  {#if event.type === "move.refused"}
    <p class="refusal">
      Refused by <code>{event.reason}</code>:
      {event.input === undefined ? "the move" : quote(event.input)}
      {explainMoveFault(step.state, event.reason)}.
    </p>
  {/if}
  <dl>
    <dt>State</dt>
    <dd><code>{step.from.join(" + ")} → <b>{step.to.join(" + ")}</b></code></dd>
    <dt>Checks</dt>
    <dd>
      {#each transition.checks as { name, passed, allowed } (name)}
        <!-- A check is named for the fault that it looks for, so it reads best as a question. -->
        <Verdict
          text="{name}? {allowed ? 'yes, which is allowed' : passed ? 'no' : 'yes'}"
          passed={allowed ? null : passed}
        />
      {:else}
        <code class="none">none</code>
      {/each}
    </dd>
    <dt>Guards</dt>
    <dd><Attempts {attempts} /></dd>
    <dt>Actions</dt>
    <dd><code>{actionNames(transition).join(", ") || "none"}</code></dd>
    <dt>Boards</dt>
    <dd><Changes changes={boardChanges(step)} /></dd>
    <dt>Context</dt>
    <dd><Changes changes={contextChanges(step)} /></dd>
    <dt>Event</dt>
    <dd>
      <details>
        <summary>JSON</summary>
        <pre>{JSON.stringify(event, null, 2)}</pre>
      </details>
    </dd>
  </dl>
</div>

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    padding: 8px 12px;
    border-bottom: 1px solid var(--border);
  }
  h2 {
    font-size: 14px;
    line-height: 22px;
  }
  h2 span {
    margin-right: 4px;
    color: var(--text-muted);
  }
  h2 code {
    font: inherit;
    font-family: var(--font-mono);
  }
  code,
  pre,
  dd,
  summary {
    font: 11.5px/20px var(--font-mono);
  }
  .line {
    padding: 0 8px;
    border-radius: 10px;
    background: var(--surface-2);
    font-size: 12px;
  }
  .summary {
    grid-column: 1 / -1;
  }
  .body {
    flex: 1;
    padding: 10px 12px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  .refusal {
    margin: 0 0 10px;
    padding: 6px 10px;
    border-left: 3px solid var(--bad);
    border-radius: 4px;
    background: color-mix(in srgb, var(--bad) 12%, var(--surface));
  }
  .refusal code {
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 10px;
    margin: 0;
    line-height: 20px;
  }
  dt {
    color: var(--text-muted);
    font-size: 12px;
  }
  .none,
  summary {
    color: var(--text-muted);
  }
  summary {
    cursor: pointer;
  }
  pre {
    white-space: pre-wrap;
  }
</style>

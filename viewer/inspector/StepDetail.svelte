<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import { factsOf } from "./facts.ts";
  import MarkTag from "./MarkTag.svelte";
  import Pane from "./Pane.svelte";
  import type { Step } from "./steps.ts";

  let { step }: { step: Step } = $props();

  const MARKS = { good: "✓", bad: "✕", warn: "!", muted: "", no: "–" };
  let body: HTMLElement | undefined = $state();

  const position = $derived(step.position);
  const title = $derived.by(() => {
    if (!step.transition) return step.label === "end" ? "Stopped" : "Waiting";
    return step.machine === "menu" ? `Menu ${step.label}` : `Step ${step.label}`;
  });

  // The sentence is at the top, where it must not be scrolled out of sight.
  $effect(() => {
    void position;
    body?.scrollTo(0, 0);
  });
</script>

<Pane area="detail" {title}>
  {#snippet aside()}<MarkTag {position} />{step.line === undefined
      ? ""
      : `line ${step.line}`}{/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body" role="group" aria-label="This step's transition" tabindex="0" bind:this={body}>
    <p class={["sentence", { cause: step.isRefused }]}>{printable(step.sentence)}</p>
    {#each step.causes as cause, slot (slot)}<p class="cause">{printable(cause)}</p>{/each}
    <dl>
      {#if step.transition}
        <dt>Event</dt>
        <dd>
          <details>
            <summary title="Show it as JSON"><b>{step.type}</b> {printable(step.summary)}</summary>
            <pre>{JSON.stringify(step.transition.event, null, 2)}</pre>
          </details>
        </dd>
      {/if}
      {#each factsOf(step) as [name, facts] (name)}
        <dt>{name}</dt>
        <dd class={{ inline: name === "Checks" }}>
          {#each facts as { lead, text, tail, tone, isNew }, slot (slot)}
            <p class={tone}>
              {#if tone}<i aria-hidden="true">{MARKS[tone]}</i>{/if}{lead}<span
                class={{ new: isNew }}
              >
                {text}
              </span>
              {#if tail}<span class="tail muted">{tail}</span>{/if}
            </p>
          {/each}
        </dd>
      {/each}
    </dl>
  </div>
</Pane>

<style>
  .body {
    flex: 1;
    padding: 7px 10px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    font-size: 12px;
  }
  .sentence,
  .cause {
    margin-bottom: 6px;
  }
  .sentence {
    font-size: 13px;
    font-weight: 600;
    line-height: 1.3;
  }
  .no {
    color: var(--text-muted);
  }
  .cause {
    padding: 4px 8px;
    border-left: 3px solid var(--bad);
    border-radius: 4px;
    background: color-mix(in srgb, var(--bad) 12%, var(--surface));
  }
  dl {
    display: grid;
    grid-template-columns: 46px minmax(0, 1fr);
    gap: 3px 6px;
    margin: 0;
    line-height: 17px;
  }
  dt {
    color: var(--text-muted);
    white-space: nowrap;
  }
  pre {
    font: 11px var(--font-mono);
    white-space: pre-wrap;
  }
  .inline p {
    display: inline-block;
    margin-right: 8px;
  }
  i:not(:empty) {
    display: inline-block;
    width: 13px;
    font-style: normal;
    font-weight: 700;
  }
  .good {
    color: var(--good);
  }
  .tail {
    float: right;
  }
  .new {
    padding: 0 3px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--accent) 16%, var(--surface));
    font-weight: 600;
    box-decoration-break: clone;
  }
</style>

<script lang="ts">
  import { presetOf, printable } from "../../engine/browser.ts";
  import type { Side } from "../address.ts";
  import { shortName } from "../game/narrate.ts";
  import Pane from "./Pane.svelte";
  import type { Step } from "./steps.ts";

  let { step, side }: { step: Step; side: Side } = $props();

  /** The prompt's last line, and a little more, stay in view above the answer. */
  const ROOM_ABOVE = 38;
  let screen: HTMLElement | undefined = $state();
  let answer: HTMLElement | undefined = $state();

  const game = $derived(step.game?.state);
  const isWide = $derived(game && presetOf(game.rules).dialogue === "classic");

  $effect(() => {
    void step.position;
    if (screen && answer) screen.scrollTo(0, answer.offsetTop - ROOM_ABOVE);
  });
</script>

<Pane area="output" title="Output">
  {#snippet aside()}
    {game && side === 1 ? `at ${shortName(game.players[0])}'s terminal` : "what this step printed"}
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div tabindex="0" bind:this={screen}>
    <pre class={{ wide: isWide }}><span class="muted">{step.asked}</span><span bind:this={answer}
        >{step.told}</span
      ></pre>
    {#each step.notes as note, slot (slot)}
      <p class="note"><b>stderr</b> {printable(note)}</p>
    {:else}
      {#if !step.asked && !step.told}<p class="muted">Nothing.</p>{/if}
    {/each}
  </div>
</Pane>

<style>
  div {
    position: relative;
    flex: 1;
    padding: 8px 10px;
    overflow: auto;
    background: color-mix(in srgb, var(--bg) 45%, var(--surface));
    container-type: inline-size;
  }
  pre,
  .note {
    font: 11.5px / 1.3 var(--font-mono);
  }
  /* The classic dialogue's two boards take 70 columns. */
  .wide {
    font-size: clamp(8.5px, 2.34cqi, 11.5px);
  }
  .note {
    margin-top: 4px;
    color: var(--warn);
    overflow-wrap: anywhere;
  }
  b {
    padding: 0 4px;
    border: 1px solid;
    border-radius: 4px;
    font-weight: 400;
  }
</style>

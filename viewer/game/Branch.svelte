<!-- @component The command that plays on from the current step, in a new log. -->
<script lang="ts">
  import { printable, shellPath } from "../../engine/browser.ts";
  import type { LogFile } from "../log-file.ts";
  import Icon from "../shell/Icon.svelte";
  import type { Playback } from "./playback.svelte.ts";

  let { file, playback }: { file: LogFile; playback: Playback } = $props();

  const game = $derived(playback.state);

  let copied = $state("");
  let code: HTMLElement | undefined = $state();

  const command = $derived.by(() => {
    const path = printable(file.path);
    const branch = `${path.replace(/\.jsonl$/, "")}-from-${game.step}.jsonl`;
    // A script or a bot named in a log is never run, so someone must take its seat.
    const isSeatEmpty = ["script", "bot"].includes(game.players[1].kind);
    const opponent = isSeatEmpty ? " --opponent hard" : "";
    return `battleship resume ${shellPath(path)} --step ${game.step} --log ${shellPath(branch)}${opponent}`;
  });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(command);
      copied = command;
    } catch {
      // There is no clipboard on plain HTTP, but the user can copy a selection.
      if (code) getSelection()?.selectAllChildren(code);
    }
  }
</script>

<section class="card row" aria-label="Branch">
  <h2 class="row"><Icon name="branch" /> Branch <span>from here</span></h2>
  {#if game.phase === "setup"}
    <p class="muted clipped">A game can be branched once both fleets are placed.</p>
  {:else if playback.line && game.step > playback.line.from}
    <p class="muted clipped">Download the line to go on with it in a terminal.</p>
  {:else}
    <code class="muted clipped" title={command} bind:this={code}>{command}</code>
    <button class="quiet" aria-label="Copy the command" title="Copy the command" onclick={copy}>
      <Icon name={copied === command ? "done" : "copy"} />
    </button>
  {/if}
</section>

<style>
  section {
    grid-column: 1 / -1;
    gap: 14px;
    height: 42px;
    padding: 0 3px 0 12px;
    contain: strict;
  }
  h2 {
    flex: none;
    gap: 0.3em;
    font-size: 13px;
  }
  @media (max-width: 560px) {
    span {
      display: none;
    }
  }
  code {
    flex: 1;
    user-select: all;
  }
</style>

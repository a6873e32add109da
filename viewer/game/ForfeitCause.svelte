<!-- @component Why a player forfeited, where the log says. Further lines are a bot's stderr. -->
<script lang="ts">
  import { describeForfeit, printable } from "../../engine/browser.ts";
  import Notice from "../shell/Notice.svelte";
  import { shortName } from "./narrate.ts";
  import type { Playback } from "./playback.svelte.ts";

  let { playback }: { playback: Playback } = $props();

  // A player's view has no cause, so this gives nothing away.
  const forfeit = $derived(playback.events.findLast((event) => event.type === "player.forfeited"));
  const [cause, ...printed] = $derived(
    forfeit?.cause?.replaceAll("\t", "    ").split(/\r?\n/).map(printable) ?? [],
  );
</script>

{#if forfeit && cause}
  <Notice tone="warn">
    <b>{describeForfeit(shortName(playback.state.players[forfeit.player]), forfeit.reason)}:</b>
    {cause}
    {#if printed.length > 0}
      <details>
        <summary>What it printed last</summary>
        <pre>{printed.join("\n")}</pre>
      </details>
    {/if}
  </Notice>
{/if}

<style>
  pre {
    margin-top: 6px;
    font: 12px/1.5 var(--font-mono);
    white-space: pre-wrap;
  }
</style>

<!-- @component What is wrong with a log, if anything, and its game as far as it is sound. -->
<script lang="ts">
  import { printable } from "../../engine/browser.ts";
  import type { Address } from "../address.ts";
  import type { Original } from "../inspector/editor.svelte.ts";
  import { provideEdit } from "../inspector/run-context.ts";
  import ScriptPage from "../inspector/ScriptPage.svelte";
  import type { LogFile } from "../log-file.ts";
  import Notice from "../shell/Notice.svelte";
  import Game from "./Game.svelte";

  let {
    file,
    address,
    live = false,
  }: { file: LogFile; address: Address; live?: boolean } = $props();

  const { events, fault } = $derived(file.log);
  let editing: Original | null = $state.raw(null);
  provideEdit(() => (original) => (editing = original));
</script>

{#if fault}
  <Notice>
    <b>{printable(file.name)} cannot be read from line {fault.line}:</b>
    {fault.message}.
    {#if events.length > 0}The game plays up to there, step {events.length - 1}.{/if}
  </Notice>
{/if}
{#if editing}
  <ScriptPage original={editing} onclose={() => (editing = null)} />
{:else if events.length > 0}
  <Game {file} {address} {live} />
{/if}

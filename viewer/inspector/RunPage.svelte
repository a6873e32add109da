<!-- @component A command under `--inspect`: its game if it has come that far, or else its first steps. -->
<script lang="ts">
  import type { RunReport } from "../../engine/browser.ts";
  import type { Address } from "../address.ts";
  import { follow } from "../follow.ts";
  import ServedLog from "../game/ServedLog.svelte";
  import Notice from "../shell/Notice.svelte";
  import BeforeGame from "./BeforeGame.svelte";
  import { provideRun } from "./run-context.ts";

  let { address }: { address: Address } = $props();

  let run: RunReport | null = $state.raw(null);
  let connected = $state(true);
  provideRun(() => run);

  const name = $derived.by(() => run?.log?.name);
  const folder = $derived.by(() => run?.log?.folder ?? null);

  $effect(() =>
    follow({
      url: "run",
      changesUrl: "run/changes",
      async onresponse(response) {
        if (response.ok) run = (await response.json()) as RunReport;
      },
      onconnection: (now) => (connected = now),
    }),
  );
</script>

{#if name}
  <ServedLog {name} {folder} {address} />
{:else}
  {#if !connected && !run?.hasEnded}<Notice>The command has stopped serving this page.</Notice>{/if}
  {#if run}<BeforeGame {run} />{/if}
{/if}

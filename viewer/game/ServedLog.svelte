<!-- @component A log from the server, followed until its game is over. -->
<script lang="ts">
  import type { Address } from "../address.ts";
  import { follow } from "../follow.ts";
  import { servedLog, type LogFile } from "../log-file.ts";
  import Notice from "../shell/Notice.svelte";
  import LogPage from "./LogPage.svelte";

  let { name, folder, address }: { name: string; folder: string | null; address: Address } =
    $props();

  let file: LogFile | null = $state.raw(null);
  let problem = $state("");
  let connected = $state(true);

  $effect(() =>
    follow({
      url: `logs/${encodeURIComponent(name)}`,
      changesUrl: `changes/${encodeURIComponent(name)}`,
      async onresponse(response) {
        if (!response.ok) {
          problem =
            response.status === 404 ? `There is no log named ${name}.` : await response.text();
          return true;
        }
        file = servedLog(name, folder, new Uint8Array(await response.arrayBuffer()), file);
        problem = "";
        return file.log.fault !== null || file.log.states.at(-1)?.phase !== "over";
      },
      onconnection: (now) => (connected = now),
    }),
  );
</script>

{#if problem}<Notice>{problem}</Notice>{/if}
{#if file}
  <LogPage {file} {address} live={connected && !problem} />
{:else if !connected}
  <Notice>The server does not answer.</Notice>
{/if}

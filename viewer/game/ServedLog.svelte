<!-- @component A log from the server, kept up to date with the file. -->
<script lang="ts">
  import { LIVE_HEADER } from "../../engine/browser.ts";
  import { formatAddress, type Address } from "../address.ts";
  import { follow } from "../follow.ts";
  import { continues, servedLog, type LogFile } from "../log-file.ts";
  import Notice from "../shell/Notice.svelte";
  import LogPage from "./LogPage.svelte";

  let { name, folder, address }: { name: string; folder: string | null; address: Address } =
    $props();

  let file: LogFile | null = $state.raw(null);
  let problem = $state("");
  let connected = $state(true);
  let isWritten = $state(false);
  let replacements = $state(0);

  async function onresponse(response: Response): Promise<void> {
    if (!response.ok) {
      const missing = file ? `${name} has been removed.` : `There is no log named ${name}.`;
      problem = response.status === 404 ? missing : await response.text();
      return;
    }
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (file && !continues(bytes, file)) {
      // The step, and any what-if line, belonged to the old game.
      history.replaceState(null, "", formatAddress({ game: name }));
      file = null;
      replacements++;
    }
    file = servedLog(name, folder, bytes, file);
    [problem, isWritten] = ["", response.headers.has(LIVE_HEADER)];
  }

  $effect(() =>
    follow({
      url: `logs/${encodeURIComponent(name)}`,
      changesUrl: `changes/${encodeURIComponent(name)}`,
      onresponse,
      onconnection: (now) => (connected = now),
    }),
  );
</script>

{#if problem || !connected}
  <Notice tone={file ? "warn" : "bad"}>
    {connected ? problem : "The server does not answer."}
    {#if file}This is the game as it was last read.{/if}
  </Notice>
{:else if replacements > 0}
  <Notice tone="warn">{name} was replaced while it was open. This is what it holds now.</Notice>
{/if}
{#if file}
  {#key replacements}<LogPage {file} {address} live={isWritten && connected && !problem} />{/key}
{/if}

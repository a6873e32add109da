<!-- @component A command under `--inspect`: its game if it has come that far, or else its first steps. -->
<script lang="ts">
  import type { RunReport } from "../../engine/browser.ts";
  import type { Address } from "../address.ts";
  import { follow } from "../follow.ts";
  import ServedLog from "../game/ServedLog.svelte";
  import Notice from "../shell/Notice.svelte";
  import { provideRun } from "./run-context.ts";
  import RunView from "./RunView.svelte";
  import { followStory, NO_STORY, storyOf } from "./story.svelte.ts";

  let { address }: { address: Address } = $props();

  let run: RunReport | null = $state.raw(null);
  let connected = $state(true);
  provideRun(() => run);

  const name = $derived.by(() => run?.log?.name);
  const folder = $derived.by(() => run?.log?.folder ?? null);
  const story = followStory(async () => (run && !name ? storyOf([], "all", run) : NO_STORY));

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
  {#if run}
    <h1>{run.hasEnded ? "No game began" : "Before the game"}</h1>
    <RunView story={story()} />
  {/if}
{/if}

<style>
  h1 {
    font-size: 19px;
    line-height: 48px;
  }
</style>

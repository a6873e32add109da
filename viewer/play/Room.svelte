<!-- @component A room: the way in, then the table. -->
<script lang="ts">
  import { fromRoomRules } from "../../engine/browser.ts";
  import Lobby from "./Lobby.svelte";
  import Table from "./Table.svelte";
  import type { Visit } from "./visit.svelte.ts";

  let { visit }: { visit: Visit } = $props();

  const { link, cause, status } = $derived(visit.picture);
  const [host] = $derived(status?.players ?? []);
</script>

{#if link === "lost" || link === "refused"}
  <p class="card trouble" role="alert">
    {#if link === "lost"}
      The connection is lost{cause && `: ${cause}`}. Trying again…
    {:else}
      Disconnected: {cause}. <button onclick={() => location.reload()}>Try again</button>
    {/if}
  </p>
{/if}

{#if status?.rules && (visit.me !== null || visit.game)}
  <Table {visit} {status} rules={fromRoomRules(status.rules)} />
{:else if status && visit.unanswered === 0}
  <Lobby
    invitation={host && status.rules
      ? { from: host.name, rules: status.rules, clock: status.clock }
      : undefined}
    isEmptyRoom={!host}
    onsit={(request) => visit.ask(request)}
  />
{:else}
  <h1 class="muted">{link === "refused" ? "This room cannot be entered" : "Connecting…"}</h1>
{/if}

<style>
  .trouble {
    position: fixed;
    z-index: 1;
    inset: auto 16px 16px;
    width: fit-content;
    margin: auto;
    padding: 10px 16px;
    border-color: var(--warn);
    box-shadow: var(--shadow);
  }
  h1 {
    margin-top: 20vh;
    font-size: 18px;
    text-align: center;
  }
</style>

<!-- @component The inside of `<battleship-replay>`: it fetches the log, or says why it cannot. -->
<script lang="ts">
  import { printable, readLogBytes, type ReadLog } from "../../engine/browser.ts";
  import { parseSide, parseStep } from "../address.ts";
  import Notice from "../shell/Notice.svelte";
  import SmallGame from "./SmallGame.svelte";

  let { settings }: { settings: ReadonlyMap<string, { value: string | null }> } = $props();

  const src = $derived(settings.get("src")?.value);
  const step = $derived({ wanted: parseStep(settings.get("step")?.value) });
  const as = $derived({ wanted: parseSide(settings.get("as")?.value) });

  async function load(address: string | null | undefined): Promise<ReadLog> {
    if (!address) throw new Error("There is no src attribute to name a log");
    const cannot = (cause: string): Error => new Error(`${address} cannot be loaded: ${cause}`);
    const response = await fetch(address).catch(() => {
      throw cannot(
        location.protocol === "file:"
          ? "a page that is opened as a file may not read another; serve it over HTTP"
          : "its server does not answer, or does not allow this site to read it",
      );
    });
    if (!response.ok) throw cannot(`its server answers ${response.status}`);
    return readLogBytes(new Uint8Array(await response.arrayBuffer()));
  }
</script>

<div class="embedded" data-theme={settings.get("theme")?.value}>
  {#await load(src)}
    <p class="muted" role="status">Loading the game…</p>
  {:then log}
    {#if log.fault}
      <Notice>
        <b>{printable(src ?? "")} cannot be read from line {log.fault.line}:</b>
        {log.fault.message}.
      </Notice>
    {/if}
    {#if log.events.length > 0}<SmallGame {log} {step} {as} />{/if}
  {:catch error}
    <Notice>{(error as Error).message}.</Notice>
  {/await}
</div>

<style>
  /* Nothing is inherited from the page around it. `:where` lets the theme's own rules win. */
  :global(:where(.embedded)) {
    all: initial;
    direction: ltr;
    --icon-size: initial;
    --runway: initial;
    --sign: initial;
  }
  .embedded {
    display: block;
    border-radius: var(--radius);
    visibility: inherit;
    container-type: inline-size;
    /* For a parent that takes its width from its content. */
    contain-intrinsic-inline-size: 640px;
    isolation: isolate;
  }
  p {
    padding: 25% 0;
    text-align: center;
  }
</style>

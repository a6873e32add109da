<!-- @component Chooses between the library and a game, by the address. -->
<script lang="ts">
  import { printable, type PageData } from "../engine/browser.ts";
  import { parseAddress } from "./address.ts";
  import FindingPage from "./finding/FindingPage.svelte";
  import LogPage from "./game/LogPage.svelte";
  import ServedLog from "./game/ServedLog.svelte";
  import RunPage from "./inspector/RunPage.svelte";
  import ScriptPage from "./inspector/ScriptPage.svelte";
  import Library from "./library/Library.svelte";
  import { Shelf } from "./library/shelf.svelte.ts";
  import { exportedLog, readPickedFile, recallPickedFile, type LogFile } from "./log-file.ts";
  import UnfinishedGames from "./play/UnfinishedGames.svelte";
  import Help from "./shell/Help.svelte";
  import Icon from "./shell/Icon.svelte";
  import Notice from "./shell/Notice.svelte";
  import OpenButton from "./shell/OpenButton.svelte";
  import TopBar from "./shell/TopBar.svelte";

  let { data }: { data: PageData | null } = $props();

  const shelf = new Shelf();
  let address = $state.raw(parseAddress(location.hash));
  let hash = $state(location.hash);
  let picked: LogFile | null = $state.raw(null);

  const served = $derived(data?.kind === "served" ? data : null);
  const hasLibrary = $derived(served?.only === null);
  const exported = $derived(data?.kind === "export" ? exportedLog(data) : null);
  const pickedName = $derived(address.file);
  const file = $derived.by(() => {
    if (pickedName === null) return exported;
    return picked?.name === pickedName ? picked : recallPickedFile(pickedName);
  });
  const name = $derived.by(() => {
    if (!served) return null;
    // A bare address is the library, but one that names a step needs no name for a lone game.
    const lone = address.namesView ? shelf.loneGame : null;
    const home = address.namesView || hash === "" ? served.home : null;
    return address.game ?? served.only ?? home ?? lone;
  });

  async function open(chosen: File): Promise<void> {
    picked = await readPickedFile(chosen);
    history.pushState(null, "", `#${new URLSearchParams({ file: chosen.name })}`);
    navigate();
  }

  function navigate(): void {
    address = parseAddress(location.hash);
    hash = location.hash;
  }
</script>

<svelte:window onhashchange={navigate} />

<TopBar home={hasLibrary ? (served?.home ? "#games" : "#") : null}>
  {#if hasLibrary && (pickedName ?? name) !== null}
    <a class="button quiet" href={shelf.place?.hash ?? "#games"}>
      <Icon name="list" /><span class="word">Games</span>
    </a>
    {#if served?.hostsGames}<a class="button primary" href="./play/">Play</a>{/if}
  {:else}
    <a class="button quiet" href="#script">
      <Icon name="inspector" /><span class="word">Try a script</span>
    </a>
  {/if}
  <OpenButton onfile={open} />
  <Help />
</TopBar>
<main>
  {#if hash === "#script"}
    <ScriptPage />
  {:else if file && file === exported && data?.kind === "export" && data.finding}
    <FindingPage finding={data.finding} view={data.view} {file} {address} />
  {:else if file}
    {#key file}<LogPage {file} {address} />{/key}
  {:else if pickedName !== null}
    <Notice>
      {printable(pickedName)} was opened from a file, and this tab does not have it. Choose
      <b>Open a log</b>, or drop it here.
    </Notice>
  {:else if data?.kind === "run"}
    <RunPage {address} />
  {:else if served && name !== null}
    {const folder = $derived((name.includes("/") && served.samplesIn) || served.folder)}
    <!-- After `npm start` a game is the first page, and must lead back to the games in play. -->
    {#if served.hostsGames && served.home === name}<UnfinishedGames root="./" />{/if}
    {#key name}<ServedLog {name} {folder} {address} />{/key}
  {:else}
    <Library {shelf} {address} isServed={served !== null} folder={served?.folder ?? null} />
  {/if}
</main>

<style>
  main {
    padding: 0 var(--page-margin) 20px;
  }
</style>

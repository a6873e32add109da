<!-- @component The free seat, and the link that gives it away. -->
<script lang="ts">
  import { shellPath } from "../../engine/browser.ts";

  const link = location.origin + location.pathname;
  const isLocal = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);

  let field: HTMLInputElement | undefined = $state();
  let outcome = $state("");

  /** A page that is not served over HTTPS has no clipboard, except on loopback. */
  async function copy(): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      outcome = "Copied.";
    } catch {
      outcome = "The link is selected; copy it from there.";
    }
  }
</script>

<section class="card">
  {#if isLocal}
    <h2>This link works only on this computer</h2>
    <p>
      A friend can open it here, in a private window. For one elsewhere, run
      <code>battleship serve --host 0.0.0.0</code> and start a game at a network address that it lists.
    </p>
  {:else}
    <h2>Send your friend this link</h2>
  {/if}
  <p class="muted">The first to join takes the other seat. Anyone after them watches.</p>
  <div class="row">
    <input readonly aria-label="The room's link" value={link} bind:this={field} />
    <button class="primary" onclick={copy}>Copy</button>
  </div>
  <p class="outcome" role="status">{outcome}</p>
  <p class="muted">From a terminal:<br /><code>battleship join {shellPath(link)}</code></p>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding: 20px;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 17px;
  }
  input {
    flex: 1;
    width: 0;
  }
  .outcome {
    min-height: 1.5em;
  }
  @media (width >= 640px) {
    section {
      margin-top: 47px;
    }
  }
</style>

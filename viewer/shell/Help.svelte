<script lang="ts">
  import { KEYS } from "../game/keys.ts";
  import Icon from "./Icon.svelte";
  import { shortcutOf } from "./shortcut.ts";

  let dialog: HTMLDialogElement | undefined = $state();

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutOf(event) !== "?") return;
    event.preventDefault();
    if (dialog?.open) dialog.close();
    else dialog?.showModal();
  }
</script>

<svelte:window {onkeydown} />

<button class="quiet" aria-label="Help" title="Help (?)" onclick={() => dialog?.showModal()}>
  <Icon name="help" />
</button>
<dialog class="card" aria-labelledby="help-title" closedby="any" bind:this={dialog}>
  <form class="row" method="dialog">
    <h2 id="help-title">Keyboard shortcuts</h2>
    <button class="quiet" aria-label="Close"><Icon name="close" /></button>
  </form>
  <dl>
    {#each [...KEYS, { key: "?", cap: "?", does: "This help" }] as { key, cap, does } (key)}
      <dt><kbd>{cap ?? key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="muted">
    On a board, a ring is a miss, a burst is a hit and crosses mark a sunk ship. A small dot must be
    water, since ships may not touch. The sight is on the last shot. After a poor one, a frame shows
    the likeliest square, and a diamond the expert's. Click a square to see what would have come of
    firing there.
  </p>
</dialog>

<style>
  dialog {
    width: 420px;
    padding: 14px 20px 20px;
    color: var(--text);
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: #060b1399;
  }
  form {
    justify-content: space-between;
    margin-right: -10px;
  }
  h2 {
    font-size: 17px;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 6px 14px;
  }
  dt {
    text-align: end;
  }
  kbd {
    display: inline-block;
    min-width: 26px;
    padding: 1px 7px;
    border: 1px solid var(--border);
    border-bottom-width: 2px;
    border-radius: 5px;
    background: var(--surface-2);
    text-align: center;
  }
</style>

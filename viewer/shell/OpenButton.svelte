<!-- @component Takes a file that is picked, or dropped anywhere on the page. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { onfile }: { onfile: (file: File) => Promise<void> } = $props();

  let input: HTMLInputElement | undefined = $state();
  let over = $state(false);

  function ondragover(event: DragEvent): void {
    over = event.dataTransfer?.types.includes("Files") ?? false;
    if (over) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    over = false;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void onfile(file);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={(event) => (over &&= !!event.relatedTarget)} />

<button class="quiet" onclick={() => input?.click()}>
  <Icon name="open" /><span class="word">Open a log</span>
</button>
<input
  type="file"
  hidden
  bind:this={input}
  onchange={async ({ currentTarget }) => {
    const file = currentTarget.files?.[0];
    if (file) await onfile(file);
    // Or picking the same file again would be no change.
    currentTarget.value = "";
  }}
/>
{#if over}<div>Drop a log to open it</div>{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    z-index: 9;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: 16px;
    background: color-mix(in srgb, var(--bg) 88%, transparent);
    font-size: 22px;
    font-weight: 600;
    pointer-events: none;
  }
</style>

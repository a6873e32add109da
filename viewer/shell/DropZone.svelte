<!-- @component Takes a file that is dropped anywhere on the page. -->
<script lang="ts">
  let { onfile }: { onfile: (file: File) => void } = $props();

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
    onfile(file);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={(event) => (over &&= !!event.relatedTarget)} />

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

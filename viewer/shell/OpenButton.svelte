<script lang="ts">
  import Icon from "./Icon.svelte";

  let { onfile }: { onfile: (file: File) => Promise<void> } = $props();

  let input: HTMLInputElement | undefined = $state();
</script>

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

<!-- @component The way back to a what-if line that was dropped or replaced. -->
<script lang="ts">
  import Icon from "../shell/Icon.svelte";
  import type { WhatIf } from "./what-if.svelte.ts";

  let { whatIf }: { whatIf: WhatIf } = $props();
</script>

{#if whatIf.earlier.length > 0}
  <button title="Bring back the last what-if line (u)" onclick={() => whatIf.bringBack()}>
    <Icon name="undo" />Last line
  </button>
{/if}

<style>
  button {
    min-height: 28px;
    padding: 0 7px;
    color: var(--what-if);
  }
</style>

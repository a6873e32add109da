<!-- @component A diamond and its name, if this is the marked step. -->
<script lang="ts">
  import { markReader } from "./run-context.ts";

  let { position, isBrief }: { position: number | undefined; isBrief?: boolean } = $props();

  const mark = $derived.by(markReader());
</script>

{#if mark && mark.position === position}<b title={mark.name}>
    ◆{isBrief ? "" : ` ${mark.name}`}
  </b>{/if}

<style>
  b {
    flex: none;
    padding: 1px 6px;
    border-radius: 9px;
    background: var(--what-if);
    color: var(--surface);
    font-size: 11px;
    white-space: nowrap;
  }
</style>

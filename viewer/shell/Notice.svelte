<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  let { tone = "bad", children }: { tone?: "bad" | "warn"; children: Snippet } = $props();
</script>

<div class="notice" role={tone === "bad" ? "alert" : "status"} style:--tone="var(--{tone})">
  <Icon name="warning" />
  <div class="words">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 10px;
    margin: 12px 0;
    padding: 9px 14px;
    border: 1px solid color-mix(in srgb, var(--tone) 45%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
    color: var(--tone);
  }
  .words {
    min-width: 0;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>

<!-- @component A player's name over their waters. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    name: string;
    online: boolean;
    isOwn: boolean;
    children: Snippet;
  }

  let { name, online, isOwn, children }: Props = $props();
</script>

<h2>
  <bdi class="clipped">{name}</bdi>
  {#if isOwn}<span class="muted">you</span>{:else if !online}<span class="away">away</span>{/if}
</h2>
{@render children()}

<style>
  h2 {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin: 0 0 4px 22px;
    font-size: 16px;
  }
  span {
    font-size: 13px;
    font-weight: 400;
  }
  .away {
    color: var(--warn);
  }
</style>

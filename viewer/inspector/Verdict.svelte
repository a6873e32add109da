<script lang="ts">
  /** `passed` is null for a guard that did not run. */
  let { text, passed }: { text: string; passed: boolean | null } = $props();
</script>

<span class={{ passed, failed: passed === false }}>
  <b aria-hidden="true">{passed === null ? "–" : passed ? "✓" : "✕"}</b>{text}
</span>

<style>
  span {
    display: inline-block;
    margin-right: 1.5ch;
    color: var(--text-muted);
    font: 11.5px/20px var(--font-mono);
  }
  b {
    display: inline-block;
    width: 1.7ch;
  }
  .passed {
    color: var(--good);
  }
  .failed {
    color: var(--bad);
  }
</style>

<!-- @component A grade as chess writes it, so that it never rests on colour. -->
<script lang="ts">
  import type { Grade } from "../../engine/browser.ts";

  let { grade }: { grade: Grade } = $props();

  const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" } as const;
</script>

<span class={grade} role="img" aria-label={grade} title={grade} data-sign={SIGNS[grade]}></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 20px;
    height: 18px;
    border-radius: 5px;
    background: color-mix(in srgb, var(--tone) 16%, var(--surface));
    color: var(--tone);
    font-size: 11px;
    font-weight: 800;
    line-height: 1;
  }
  span::before {
    content: attr(data-sign);
  }
  .best {
    --tone: var(--good);
  }
  .good {
    --tone: var(--text-muted);
  }
  .inaccuracy {
    --tone: var(--warn);
  }
  .mistake,
  .blunder {
    --tone: var(--bad);
  }
  .blunder {
    background: var(--tone);
    color: var(--surface);
  }
</style>

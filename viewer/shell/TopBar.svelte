<script lang="ts">
  import type { Snippet } from "svelte";
  import ThemeButton from "./ThemeButton.svelte";

  let { home, children }: { home: string | null; children?: Snippet } = $props();
</script>

<header class="row">
  <svelte:element this={home === null ? "span" : "a"} class="brand row" href={home}>
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="7" fill="#1563c0" />
      <path d="M4 18h24l-4 7H7zM10 16v-4h4V7h3v5h4v4z" fill="#fff" />
    </svg>
    Battleship
  </svelte:element>
  {@render children?.()}
  <ThemeButton />
</header>

<style>
  header {
    gap: 2px;
    height: 48px;
    padding: 0 var(--page-margin);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .brand {
    gap: 9px;
    margin-right: auto;
    color: var(--text);
    font-size: 17px;
    font-weight: 700;
    letter-spacing: -0.01em;
    text-decoration: none;
  }
  svg {
    width: 26px;
  }
  @media (max-width: 560px) {
    header > :global(.quiet) {
      padding: 0 9px;
    }
    header :global(.word) {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>

<script lang="ts">
  import Icon from "./Icon.svelte";
  import { withStorage } from "./storage.ts";

  const KEY = "battleship-theme";
  const root = document.documentElement.dataset;

  withStorage("localStorage", (storage) => (root.theme = storage.getItem(KEY) ?? ""));

  function toggle(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.theme || system) === "dark" ? "light" : "dark";
    const theme = next === system ? "" : next;
    root.theme = theme;
    withStorage("localStorage", (storage) => storage.setItem(KEY, theme));
  }
</script>

<button class="quiet" aria-label="Light or dark" title="Light or dark" onclick={toggle}>
  <Icon name="theme" />
</button>

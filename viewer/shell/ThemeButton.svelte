<script lang="ts">
  import Icon from "./Icon.svelte";
  import { browserStorage } from "./storage.ts";

  const KEY = "battleship-theme";
  const root = document.documentElement.dataset;

  root.theme = browserStorage.get(KEY) ?? "";

  function toggle(): void {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.theme || system) === "dark" ? "light" : "dark";
    root.theme = next === system ? "" : next;
    browserStorage.set(KEY, root.theme);
  }
</script>

<button class="quiet" aria-label="Light or dark" title="Light or dark" onclick={toggle}>
  <Icon name="theme" />
</button>

<!-- @component A ship where it lies, for an SVG with one unit to a square. -->
<script lang="ts">
  import { shipLength, type Ship } from "../../engine/browser.ts";
  import Hull from "./Hull.svelte";

  let { ship, sunk = false }: { ship: Ship; sunk?: boolean } = $props();

  const row = $derived(Math.min(ship.start.row, ship.end.row));
  const col = $derived(Math.min(ship.start.col, ship.end.col));
  const length = $derived(shipLength(ship));
  const place = $derived(
    ship.start.row === ship.end.row
      ? `translate(${col} ${row})`
      : `translate(${col} ${row + length}) rotate(-90)`,
  );
</script>

<g class={{ sunk }} transform="{place} scale(0.01)"><Hull {length} /></g>

<style>
  .sunk {
    --hull: var(--wreck);
    --deck: color-mix(in srgb, var(--wreck) 90%, white);
    --hull-line: color-mix(in srgb, var(--wreck) 50%, var(--fire));
    --runway: transparent;
  }
</style>

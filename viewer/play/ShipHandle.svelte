<!-- @component The grip on a ship that is being placed: drag or arrows move it, a click turns it. -->
<script lang="ts">
  import {
    formatShip,
    shipLength,
    shipName,
    type RuleSet,
    type Ship,
    type Square,
  } from "../../engine/browser.ts";
  import { moveShip, turnShip } from "./arrange.ts";

  interface Props {
    rules: RuleSet;
    ship: Ship;
    clashes: boolean;
    onmove: (ship: Ship) => void;
  }

  let { rules, ship, clashes, onmove }: Props = $props();

  const ARROWS: Record<string, Square> = {
    ArrowUp: { row: -1, col: 0 },
    ArrowDown: { row: 1, col: 0 },
    ArrowLeft: { row: 0, col: -1 },
    ArrowRight: { row: 0, col: 1 },
  };

  const { size } = $derived(rules);
  const { start, end } = $derived(ship);
  const share = (squares: number): string => `${(100 * squares) / size}%`;

  let grip: { x: number; y: number; from: Square; side: number } | null = null;
  /** A drag ends in a click, which must not turn the ship. */
  let wasDragged = false;

  function shift(from: Square, by: Square): void {
    onmove(moveShip(size, ship, { row: from.row + by.row, col: from.col + by.col }));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { width, height } = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: event.clientX, y: event.clientY, from: start, side: Math.min(width, height) };
    wasDragged = false;
  }

  function onpointermove({ clientX, clientY }: PointerEvent): void {
    if (!grip) return;
    const { x, y, from, side } = grip;
    const by = { row: Math.round((clientY - y) / side), col: Math.round((clientX - x) / side) };
    wasDragged ||= by.row !== 0 || by.col !== 0;
    shift(from, by);
  }

  function onkeydown(event: KeyboardEvent): void {
    wasDragged = false;
    const by = ARROWS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    shift(start, by);
  }
</script>

<button
  class={{ clashes }}
  aria-label="{shipName(shipLength(ship))}, {formatShip(rules, ship)}"
  style:top={share(start.row)}
  style:left={share(start.col)}
  style:height={share(end.row - start.row + 1)}
  style:width={share(end.col - start.col + 1)}
  {onpointerdown}
  {onpointermove}
  {onkeydown}
  onlostpointercapture={() => (grip = null)}
  onclick={() => wasDragged || onmove(turnShip(size, ship))}
></button>

<style>
  button {
    position: absolute;
    min-height: 0;
    padding: 0;
    border: 2px solid transparent;
    background: none;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
  }
  button:hover,
  button:active {
    border-color: var(--sight);
  }
  button:active {
    cursor: grabbing;
  }
  button:focus-visible {
    outline: 3px solid var(--sight);
    outline-offset: -2px;
  }
  button.clashes {
    border: 2px dashed var(--fire);
    background: color-mix(in srgb, var(--fire) 30%, transparent);
  }
</style>

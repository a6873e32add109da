<!-- @component One player's clock. It only shows the time: the server keeps it. -->
<script lang="ts">
  import { formatTimeLeft } from "../../engine/browser.ts";

  interface Props {
    /** What it shows while it stands still. */
    seconds: number;
    /** By `performance.now()`; null unless it runs. */
    deadline: number | null;
    name: string;
  }

  let { seconds, deadline, name }: Props = $props();

  const TICK_MS = 200;
  const HURRY_MS = 10_000;

  let left = $state(0);
  $effect.pre(() => {
    const tick = (): void => {
      // After a restart, the server adds a moment for the players to reconnect.
      left = Math.min((deadline ?? Infinity) - performance.now(), 1000 * seconds);
    };
    tick();
    if (deadline === null) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  });
  const isRunning = $derived(deadline !== null);
  const isShort = $derived(isRunning && left <= Math.min(HURRY_MS, (1000 * seconds) / 3));
</script>

<span role="timer" aria-label="{name}'s clock" class={{ running: isRunning, short: isShort }}>
  {formatTimeLeft(left)}
</span>

<style>
  span {
    margin-left: auto;
    padding: 0 8px;
    border-radius: 6px;
    color: var(--text-muted);
    font-size: 16px;
  }
  .running {
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }
  .short {
    background: var(--bad);
  }
</style>

<!-- @component The boards and the controls, with keys that work only while it has the focus. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { PLAYERS, type ReadLog } from "../../engine/browser.ts";
  import type { Address } from "../address.ts";
  import Controls from "../game/Controls.svelte";
  import { keyListeners, PLAYBACK_KEYS } from "../game/keys.ts";
  import { narrate } from "../game/narrate.ts";
  import { Playback } from "../game/playback.svelte.ts";
  import Waters from "../game/Waters.svelte";

  interface Props {
    log: ReadLog;
    step: { wanted: Address["step"] };
    as: { wanted: Address["as"] };
  }

  let { log, step, as }: Props = $props();

  const playback = new Playback(() => log);
  const keys = keyListeners(PLAYBACK_KEYS, { playback });
  const { players, rules } = $derived(playback.state);

  $effect.pre(() => void (playback.as = as.wanted));
  $effect.pre(() => {
    const { wanted } = step;
    untrack(() => playback.show({ step: wanted, as: playback.as }));
  });

  function onkeydown(event: KeyboardEvent): void {
    keys.onkeydown(event);
    if (event.defaultPrevented) event.stopPropagation();
  }

  /** A click on a board moves no focus by itself, and nor does one on a button in Safari. */
  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    keys.onpointerdown(event);
    event.currentTarget.focus({ preventScroll: true });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the keys) -->
<div
  class="game stack"
  role="group"
  aria-label="Battleship replay: {players[0].name} vs {players[1].name}"
  tabindex="0"
  {onkeydown}
  {onpointerdown}
>
  <div class={["boards pair", { large: rules.size > 12 }]}>
    {#each PLAYERS as owner (owner)}<Waters {owner} {playback} />{/each}
  </div>
  <p class="clipped" aria-live="polite">{narrate(playback.event, playback.state)}</p>
  <Controls {playback} />
</div>

<style>
  .game {
    gap: 6px;
    padding: clamp(6px, 2cqw, 14px);
    border-radius: inherit;
    outline-offset: -2px;
  }
  .boards {
    gap: 8px 2cqw;
  }
  p {
    font-weight: 600;
    text-align: center;
  }
  @container (max-width: 520px) {
    .boards {
      --board-gutter: 16px;
      --label-size: 9px;
    }
    .large {
      grid-template-columns: minmax(0, 1fr);
    }
    p {
      font-size: 13px;
    }
  }
</style>

<!-- @component Where the parts of a game's page go, on a desk, a tablet and a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Playback } from "./playback.svelte.ts";

  type Part = "heading" | "boards" | "controls" | "side" | "children" | "advice";

  let {
    playback,
    heading,
    boards,
    controls,
    side,
    advice,
    children,
  }: { playback: Playback } & Record<Part, Snippet> = $props();

  /** Two boards abreast on a phone are too small to read figures on, or to aim at. */
  const roomy = $derived(playback.heat || playback.line || playback.state.rules.size > 12);
  const phone = new MediaQuery("(max-width: 560px), (max-width: 999.9px) and (max-height: 520px)");
  /** A phone has room for one map and its advice, so the board that was last fired at comes first. */
  const advising = $derived(
    phone.current && playback.heat && !playback.line && !playback.inspector,
  );
  const shooter = $derived(
    advising && playback.as === "all" ? (playback.lastShot?.player ?? 0) : playback.hero,
  );
</script>

<div class={["game", playback.inspector ? "inspecting" : "replaying", { roomy, advising }]}>
  <div class="heading">{@render heading()}</div>
  <div class={["boards pair", { swapped: shooter !== 1 }]}>
    {@render boards()}
    {#if advising}<div class="advice card">{@render advice()}</div>{/if}
  </div>
  <div class="controls">{@render controls()}</div>
  <div class="side">{@render side()}</div>
  {@render children()}
</div>

<style>
  .game {
    --moves-height: 440px;
    display: grid;
    grid-template: "heading" "boards" "controls" "side" / minmax(0, 1fr);
    gap: 12px 20px;
    margin: auto;
  }
  .heading {
    grid-area: heading;
    margin: 8px 0 -6px;
  }
  .boards {
    grid-area: boards;
    align-content: start;
    gap: 8px clamp(6px, 1.6vw, 22px);
  }
  .controls {
    grid-area: controls;
  }
  .side {
    grid-area: side;
  }
  .advice {
    align-self: stretch;
    min-height: 82px;
    padding: 4px 8px;
  }
  .advising .boards > :global(:nth-child(2)),
  .advising .swapped > :global(:first-child) {
    order: 1;
  }
  .advising .swapped > :global(:nth-child(2)) {
    order: -1;
  }
  @media (max-width: 520px) {
    :not(.roomy) > .boards {
      --board-gutter: 16px;
      --label-size: 9px;
    }
  }
  @media (min-width: 1000px) {
    .replaying {
      --moves-height: 100%;
      grid-template: "heading heading" "boards side" "controls side" / minmax(0, 1fr) 330px;
      /* No wider than lets the boards and the controls share the screen. */
      max-width: clamp(980px, 200vh - 220px, 1700px);
    }
  }
  @media (max-width: 1199.9px) {
    .inspecting .controls {
      position: sticky;
      top: 0;
      z-index: 1;
    }
    .inspecting .boards {
      justify-self: center;
      width: min(100%, 640px);
    }
  }
  @media (min-width: 1200px) {
    .inspecting {
      --room: max(500px, 100vh - 180px);
      grid-template:
        "heading heading" "boards side" minmax(var(--room), auto) "controls controls" /
        min(var(--room) / 2 - 58px, 100vw - 950px) minmax(0, 1fr);
      max-width: 1900px;
      --inspector-height: var(--room);
    }
    .inspecting .boards {
      grid-template-columns: minmax(0, 1fr);
      align-content: space-between;
      --label-size: 10px;
    }
  }
  /* An upright phone: the board that is fired at comes first, and the step buttons stay in sight. */
  @media (max-width: 560px) {
    .roomy .boards {
      display: flex;
      flex-direction: column;
    }
    .roomy:not(.advising) .swapped {
      flex-direction: column-reverse;
    }
    .advising .boards > :global(.waters) {
      align-self: center;
      width: min(100%, max(304px, 100dvh - 370px));
    }
    .advising .heading :global(p) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .roomy .controls {
      position: sticky;
      bottom: -84px;
      z-index: 1;
    }
  }
  /* A phone on its side: the controls stand beside the boards. */
  @media (min-width: 561px) and (max-width: 999.9px) and (max-height: 520px) {
    .game {
      grid-template: "heading heading" "boards controls" "side side" / minmax(0, 1fr) 184px;
      gap: 8px 10px;
    }
    .game > :global(section) {
      grid-column: 1 / -1;
    }
    .heading {
      margin: 2px 0 -6px;
    }
    .game .boards {
      --board-gutter: 16px;
      --label-size: 10px;
      justify-self: center;
      width: min(100%, max(460px, 200dvh - 230px));
    }
  }
</style>

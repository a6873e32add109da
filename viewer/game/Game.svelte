<script lang="ts">
  import { untrack } from "svelte";
  import { AddressWriter, formatAddress, parseAddress, type Address } from "../address.ts";
  import Inspector from "../inspector/Inspector.svelte";
  import type { LogFile } from "../log-file.ts";
  import RaceChart from "../review/RaceChart.svelte";
  import { isMistake, Review } from "../review/review.svelte.ts";
  import Scorecard from "../review/Scorecard.svelte";
  import Branch from "./Branch.svelte";
  import Commentary from "./Commentary.svelte";
  import Controls from "./Controls.svelte";
  import GameHeading from "./GameHeading.svelte";
  import Keyboard from "./Keyboard.svelte";
  import MoveList from "./MoveList.svelte";
  import { narrate } from "./narrate.ts";
  import { MS_FOR_A_STEP, Playback } from "./playback.svelte.ts";
  import Waters from "./Waters.svelte";

  let { file, address, live }: { file: LogFile; address: Address; live: boolean } = $props();

  const playback = new Playback(() => file.log);
  const review = new Review();
  const writer = new AddressWriter();
  /** The step at which `m` was pressed, until the review has come far enough to answer. */
  let seekingFrom: number | null = $state(null);

  const nextMistake = $derived(
    review.shots.find((shot) => shot.step > playback.step && isMistake(shot))?.step,
  );
  const goToMistake = (): void => void (seekingFrom = playback.step);

  $effect.pre(() => {
    void address;
    // The address itself is newer than the prop when a hot reload remounts this component.
    untrack(() => playback.show(parseAddress(location.hash)));
  });

  $effect(() => {
    void address;
    const { as, inspector, heat } = playback;
    const step = playback.following && live ? "last" : playback.step;
    const source = { server: { game: file.name }, picked: { file: file.name }, export: {} };
    writer.write(formatAddress({ ...source[file.origin], step, as, inspector, heat }));
    return () => writer.cancel();
  });

  $effect(() => {
    if (!playback.playing) return;
    const timer = setInterval(() => playback.advance(), MS_FOR_A_STEP / playback.speed);
    return () => clearInterval(timer);
  });

  $effect(() => review.grade(file.log.events));
  $effect(() => () => review.stop());

  $effect(() => {
    if (seekingFrom === playback.step) {
      if (nextMistake !== undefined) playback.go(nextMistake);
      else if (!review.done) return;
    }
    seekingFrom = null;
  });
</script>

<Keyboard {playback} onmistake={goToMistake} />

<div class={["game", playback.inspector ? "inspecting" : "replaying"]}>
  <div class="heading"><GameHeading {file} {playback} {live} /></div>
  <div class="boards">
    <Waters owner={0} {playback} {review} />
    <Waters owner={1} {playback} {review} />
  </div>
  <div class="controls"><Controls {playback} /></div>
  {#if playback.inspector}
    <div class="side">
      <Inspector
        events={playback.events}
        step={playback.step}
        square={playback.square}
        onstep={(step) => playback.go(step)}
        onclearsquare={() => (playback.square = null)}
      />
    </div>
  {:else}
    <section class="side card moves" aria-label="Moves">
      <Commentary
        {playback}
        {review}
        hasMistake={nextMistake !== undefined || !review.done}
        onmistake={goToMistake}
      />
      <MoveList {playback} {review} />
    </section>
    <RaceChart {playback} {review} />
    <Scorecard {review} players={playback.state.players} />
  {/if}
  <Branch {file} state={playback.state} />
</div>
<p class="spoken" aria-live="polite" aria-atomic="true">
  Step {playback.step}. {narrate(playback.event, playback.state)}.
</p>

<style>
  .game {
    display: grid;
    grid-template: "heading" "boards" "controls" "side" / minmax(0, 1fr);
    gap: 12px 20px;
    margin: auto;
  }
  .heading {
    grid-area: heading;
    margin: 10px 0 -4px;
  }
  .boards {
    display: grid;
    grid-area: boards;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    gap: 8px clamp(6px, 1.6vw, 22px);
  }
  .controls {
    grid-area: controls;
  }
  .side {
    grid-area: side;
  }
  .moves {
    display: flex;
    flex-direction: column;
    height: 420px;
    overflow: hidden;
    contain: strict;
  }
  @media (max-width: 520px) {
    .boards {
      --board-gutter: 16px;
      --label-size: 9px;
    }
  }
  @media (min-width: 1000px) {
    .replaying {
      grid-template:
        "heading heading" "boards side" "controls side" / minmax(0, 1fr)
        330px;
      /* No wider than lets the boards and the controls share the screen. */
      max-width: clamp(980px, 200vh - 220px, 1700px);
    }
    .moves {
      height: auto;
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
        "heading heading" "boards side" var(--room) "controls controls" /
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
</style>

<!-- @component A run that has no game, and so no boards: the inspector alone, with its own scrubber. -->
<script lang="ts">
  import type { RunReport } from "../../engine/browser.ts";
  import Icon from "../shell/Icon.svelte";
  import { shortcutOf } from "../shell/shortcut.ts";
  import { placeOf } from "./filter.ts";
  import Panes from "./Panes.svelte";
  import { followStory, storyOf } from "./story.svelte.ts";

  let { run }: { run: RunReport } = $props();

  const MOVES: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    Home: -Infinity,
    End: Infinity,
  };
  const story = followStory(() => storyOf([], "all", run));
  /** Infinity keeps to the end of a run that goes on. */
  let wanted = $state(Infinity);

  const steps = $derived(story.current.steps);
  const last = $derived(steps.length - 1);
  const place = $derived(Math.min(wanted, last));
  const go = (to: number): void => void (wanted = to >= last ? Infinity : Math.max(0, to));

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[shortcutOf(event) ?? ""];
    if (!move) return;
    event.preventDefault();
    go(place + move);
  }
</script>

<svelte:window {onkeydown} />
<svelte:head><title>Before the game · Battleship</title></svelte:head>

<section aria-label="State inspector">
  <div class="row heading">
    <h1>{run.hasEnded ? "No game began" : "Before the game"}</h1>
    <p class="muted clipped">
      {run.hasEnded ? "The last step says why." : "The boards appear once the game begins."}
    </p>
  </div>
  <Panes
    story={story.current}
    position={steps[place]?.position ?? 0}
    onstep={(position) => go(placeOf(steps, position))}
  />
  <div class="row card transport">
    <button class="quiet" aria-label="Previous step" onclick={() => go(place - 1)}>
      <Icon name="back" />
    </button>
    <button class="quiet" aria-label="Next step" onclick={() => go(place + 1)}>
      <Icon name="forward" />
    </button>
    <input
      type="range"
      aria-label="Step"
      aria-valuetext={steps[place]?.label}
      max={last}
      value={place}
      oninput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
    />
    <b>{steps[place]?.label}</b>
  </div>
</section>

<style>
  section {
    --inspector-height: clamp(500px, 100vh - 172px, 800px);
    max-width: 1400px;
    margin: auto;
  }
  .heading {
    height: 48px;
    gap: 12px;
  }
  h1 {
    flex: none;
    font-size: 19px;
  }
  .transport {
    position: sticky;
    bottom: 0;
    margin-top: 10px;
    padding: 4px 14px 4px 6px;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  b {
    width: 2.5em;
    text-align: end;
  }
</style>

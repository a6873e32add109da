<!-- @component The inspector beside a game's boards. -->
<script lang="ts">
  import { presetOf } from "../../engine/browser.ts";
  import type { Playback } from "../game/playback.svelte.ts";
  import Panes from "./Panes.svelte";
  import { editReader } from "./run-context.ts";
  import { followStory, storyOf } from "./story.svelte.ts";

  let { playback }: { playback: Playback } = $props();

  const story = followStory(() => storyOf(playback.log.events, playback.as, playback.run));
  const edit = $derived.by(editReader());

  function onedit(): void {
    const { run, saved, state } = playback;
    // The input of a resumed run is only the end of the game's script.
    const isWhole =
      presetOf(state.rules).lineup === "menu" ? run?.menu : (run?.log?.step ?? 0) <= 2;
    edit?.({ events: saved.events, stdin: isWhole ? run?.stdin : undefined });
  }
</script>

<section aria-label="State inspector">
  <Panes
    story={story.current}
    position={playback.position}
    square={playback.square}
    onedit={edit && playback.as === "all" && !playback.line ? onedit : undefined}
    onstep={(position) => playback.go(position)}
    onclearsquare={() => (playback.square = null)}
  />
</section>

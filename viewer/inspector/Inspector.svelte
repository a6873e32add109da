<!-- @component The inspector beside a game's boards. -->
<script lang="ts">
  import type { Playback } from "../game/playback.svelte.ts";
  import Panes from "./Panes.svelte";
  import { editReader } from "./run-context.ts";
  import { followStory, storyOf } from "./story.svelte.ts";

  let { playback }: { playback: Playback } = $props();

  const story = followStory(() => storyOf(playback.log.events, playback.as, playback.run));
  const edit = $derived.by(editReader());
  const onedit = (): void => edit?.({ events: playback.saved.events, stdin: playback.run?.stdin });
</script>

<section aria-label="State inspector">
  <Panes
    story={story()}
    position={playback.position}
    bind:square={playback.square}
    onedit={edit && playback.as === "all" && !playback.line ? onedit : undefined}
    onstep={(position) => playback.go(position)}
  />
</section>

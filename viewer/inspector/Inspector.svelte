<!-- @component The inspector beside a game's boards. -->
<script lang="ts">
  import type { Playback } from "../game/playback.svelte.ts";
  import Panes from "./Panes.svelte";
  import { Story } from "./story.svelte.ts";

  let { playback }: { playback: Playback } = $props();

  const story = new Story(() => ({
    events: playback.log.events,
    side: playback.as,
    run: playback.run,
  }));
</script>

<section aria-label="State inspector">
  <Panes
    {story}
    position={playback.position}
    isLive={playback.run !== null}
    square={playback.square}
    onstep={(position) => playback.go(position)}
    onclearsquare={() => (playback.square = null)}
  />
</section>

<!-- @component The inspector with a scrubber of its own, for a run that may have no game. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../shell/Icon.svelte";
  import { shortcutOf } from "../shell/shortcut.ts";
  import { placeOf } from "./filter.ts";
  import MarkTag from "./MarkTag.svelte";
  import Panes from "./Panes.svelte";
  import { markReader } from "./run-context.ts";
  import type { Story } from "./story.svelte.ts";

  interface Props {
    story: Story;
    /** A step's position. Infinity keeps to the end of a run that goes on. */
    wanted?: number;
    /** What stands beside the panes. It is given the position that they show. */
    files?: Snippet<[number]>;
  }

  let { story, wanted = $bindable(Infinity), files }: Props = $props();

  const MOVES: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    Home: -Infinity,
    End: Infinity,
  };

  const mark = $derived.by(markReader());
  const { steps } = $derived(story);
  const last = $derived(steps.length - 1);
  const place = $derived(Math.min(placeOf(steps, wanted), last));
  const position = $derived(steps[place]?.position ?? 0);
  const go = (to: number): void =>
    void (wanted = to >= last ? Infinity : (steps[Math.max(0, to)]?.position ?? 0));

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[shortcutOf(event) ?? ""];
    if (!move) return;
    event.preventDefault();
    go(place + move);
  }
</script>

<svelte:window {onkeydown} />

<section aria-label="State inspector">
  <div class={["stack", { beside: files }]}>
    {#if files}<div>{@render files(position)}</div>{/if}
    <Panes {story} {position} onstep={(position) => go(placeOf(steps, position))} />
  </div>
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
    {#if mark}
      {const to = $derived(placeOf(steps, mark.position))}
      <button class="quiet" onclick={() => go(to)}>
        <MarkTag position={mark.position} />{steps[to]?.label}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    --inspector-height: max(490px, 100vh - 172px);
  }
  .beside {
    gap: 12px;
  }
  @media (min-width: 940px) {
    .beside {
      grid-template-columns: clamp(290px, 23vw, 420px) minmax(0, 1fr);
    }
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

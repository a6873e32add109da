<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { PLAYERS } from "../../engine/browser.ts";
  import { AddressWriter, formatAddress, parseAddress, type Address } from "../address.ts";
  import Inspector from "../inspector/Inspector.svelte";
  import type { LogFile } from "../log-file.ts";
  import { Analyst } from "../review/analyst.ts";
  import MistakeBar from "../review/MistakeBar.svelte";
  import { Mistakes } from "../review/mistakes.svelte.ts";
  import RaceChart from "../review/RaceChart.svelte";
  import { Review } from "../review/review.svelte.ts";
  import Scorecard from "../review/Scorecard.svelte";
  import ShotVerdict from "../review/ShotVerdict.svelte";
  import StudiedWaters from "../review/StudiedWaters.svelte";
  import BringBack from "../what-if/BringBack.svelte";
  import LineHeading from "../what-if/LineHeading.svelte";
  import { WhatIf } from "../what-if/what-if.svelte.ts";
  import Branch from "./Branch.svelte";
  import Commentary from "./Commentary.svelte";
  import Controls from "./Controls.svelte";
  import ForfeitCause from "./ForfeitCause.svelte";
  import GameHeading from "./GameHeading.svelte";
  import GameLayout from "./GameLayout.svelte";
  import { keyListeners, KEYS } from "./keys.ts";
  import MoveList from "./MoveList.svelte";
  import { narrate } from "./narrate.ts";
  import { Playback } from "./playback.svelte.ts";
  import Tools from "./Tools.svelte";

  let { file, address, live }: { file: LogFile; address: Address; live: boolean } = $props();

  const playback = new Playback(() => file.log);
  const review = new Review(playback);
  const mistakes = new Mistakes(playback, review);
  /** For heat maps and the computer's shots, which should not wait for the review. */
  const analyst = new Analyst();
  const whatIf = new WhatIf(playback, analyst);
  const writer = new AddressWriter();
  const { onkeydown, onpointerdown } = keyListeners(KEYS, { playback, mistakes, whatIf });

  onDestroy(() => analyst.stop());

  $effect.pre(() => {
    void address;
    // The address itself is newer than the prop when this component is mounted anew.
    const view = parseAddress(location.hash);
    writer.follow();
    untrack(() => {
      whatIf.restore(view.line);
      playback.show(view);
      [playback.inspector, playback.heat] = [view.inspector, view.heat];
      if (view.menu) playback.go(Math.min(0, playback.firstPosition + view.menu - 1));
    });
  });

  $effect(() => {
    void address;
    const { as, inspector, heat } = playback;
    const { position, firstPosition, lastStep } = playback;
    const step = (playback.following && live) || position > lastStep ? "last" : playback.step;
    const menu = position < 0 ? position - firstPosition + 1 : null;
    const source = { server: { game: file.name }, picked: { file: file.name }, export: {} };
    const view = { step, menu, as, inspector, heat, line: whatIf.address } as const;
    writer.write(formatAddress({ ...source[file.origin], ...view }));
    return () => writer.cancel();
  });
</script>

<svelte:window {onkeydown} {onpointerdown} />

<ForfeitCause {playback} />
<GameLayout {playback}>
  {#snippet heading()}
    {#if playback.line}
      <LineHeading line={playback.line} fileName={file.name} {playback} {whatIf} />
    {:else}
      <GameHeading {file} {playback} {live}><BringBack {whatIf} /></GameHeading>
    {/if}
  {/snippet}
  {#snippet boards()}
    {#each PLAYERS as owner (owner)}
      <StudiedWaters {owner} {playback} {review} {whatIf} {analyst} />
    {/each}
  {/snippet}
  {#snippet advice()}
    {const shot = $derived(review.at(playback.step))}
    {#if shot}<ShotVerdict {shot} rules={playback.state.rules} />
    {:else}<p class="muted">{narrate(playback.event, playback.state)}.</p>{/if}
  {/snippet}
  {#snippet controls()}
    <Controls {playback}><Tools {playback} {whatIf} /></Controls>
  {/snippet}
  {#snippet side()}
    {#if playback.inspector}
      <Inspector {playback} />
    {:else}
      <section class="card column" aria-label="Moves">
        <Commentary {playback} {review} />
        <MistakeBar {mistakes} players={playback.state.players} />
        <MoveList {playback} {review} />
      </section>
    {/if}
  {/snippet}
  {#if !playback.inspector}
    <RaceChart {playback} {review} />
    <Scorecard {playback} {review} />
  {/if}
  <Branch {file} {playback} />
</GameLayout>
<p class="spoken" aria-live="polite" aria-atomic="true">
  Step {playback.label}.
  {#if playback.position === playback.step}{narrate(playback.event, playback.state)}.{/if}
</p>

<style>
  section {
    height: var(--moves-height);
    overflow: hidden;
    contain: strict;
  }
</style>

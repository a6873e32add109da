<!-- @component A script and its fleets as text boxes, beside the inspector of the run that they give. -->
<script lang="ts">
  import { untrack } from "svelte";
  import {
    LEVELS,
    LIMITS,
    parsePlayer,
    PLAYERS,
    presetOf,
    printable,
    RULE_SET_NAMES,
    ruleSets,
    SHOTS_FILE,
    STDIN_FILE,
    type RuleSetName,
  } from "../../engine/browser.ts";
  import Board from "../board/Board.svelte";
  import { shortName } from "../game/narrate.ts";
  import Icon from "../shell/Icon.svelte";
  import Notice from "../shell/Notice.svelte";
  import { Editor, type Original } from "./editor.svelte.ts";
  import FileBox from "./FileBox.svelte";
  import { provideMark } from "./run-context.ts";
  import RunView from "./RunView.svelte";

  let { original = null, onclose }: { original?: Original | null; onclose?: () => void } = $props();

  const editor = new Editor(untrack(() => original));
  const { form, messages, story, changed } = $derived(editor);
  provideMark(() => (changed === null ? null : { position: changed, name: "first change" }));

  const hasMenu = $derived(form && presetOf(form.options.rules).lineup === "menu");
  const hint = $derived(
    hasMenu
      ? "A name, y or n for each fleet file, a menu choice, then the moves. For example:\n\nAlice\nn n 1\n3F 4G 5H"
      : "Your moves, in order. For example:\n\nB2 C3 D4",
  );

  /** Until both fleets are placed, which is step 2, the boards show them as they will be. */
  const gameAt = (position: number) =>
    story.steps.findLast((step) => step.game && step.position <= Math.max(2, position))?.game
      ?.state;
</script>

<svelte:head><title>Script · Battleship</title></svelte:head>

<div class="row heading">
  <h1>{original ? "Editing a copy" : "Try a script"}</h1>
  {#if form}
    {const { options } = $derived(form)}
    {#if !original}
      <select
        aria-label="Rules"
        bind:value={
          () => options.rules.name, (name) => (options.rules = ruleSets[name as RuleSetName])
        }
      >
        {#each RULE_SET_NAMES as name (name)}<option>{name}</option>{/each}
      </select>
      <select
        aria-label="Opponent"
        bind:value={
          () => options.opponent?.kind ?? "",
          (kind) => (options.opponent = parsePlayer(kind) ?? undefined)
        }
      >
        <option value="">usual opponent</option>
        {#each [...LEVELS, "human"] as kind (kind)}<option>{kind}</option>{/each}
      </select>
    {/if}
    <label class="row">
      Seed <input placeholder="1" maxlength={LIMITS.seedCharacters} bind:value={options.seed} />
    </label>
    <code class="muted clipped" title={editor.command}>{editor.command}</code>
    <button title="The files, the log and the command" onclick={() => editor.download()}>
      <Icon name="download" />Download
    </button>
    {#if original}<button onclick={() => editor.reset()}>Start again</button>{/if}
  {/if}
  {#if onclose}<button onclick={onclose}>Back to the saved game</button>{/if}
</div>
{#each editor.caveats as caveat, slot (slot)}<Notice tone="warn">{printable(caveat)}</Notice>{/each}
{#if form}
  <RunView {story} bind:wanted={editor.wanted}>
    {#snippet files(position)}
      {const game = $derived(gameAt(position))}
      {#snippet box(file: string, placeholder: string, rows: number)}
        <FileBox {file} {placeholder} {rows} {messages} bind:text={form.texts[file]} />
      {/snippet}
      {@render box(STDIN_FILE, hint, 9)}
      {#if form.options.opponent?.kind === "script"}{@render box(SHOTS_FILE, "", 2)}{/if}
      <div class="fleets pair">
        {#each PLAYERS as player (player)}
          {@render box(form.options.files[player], "A ship on each line, or empty for random", 3)}
        {/each}
        {#if game}
          {#each PLAYERS as player (player)}
            {const label = $derived(`${shortName(game.players[player])}'s waters`)}
            <Board rules={game.rules} board={game.boards[player]} {label} />
          {/each}
        {/if}
      </div>
    {/snippet}
  </RunView>
{/if}

<style>
  .heading {
    flex-wrap: wrap;
    padding: 7px 0;
  }
  h1 {
    margin-right: 6px;
    font-size: 19px;
  }
  input {
    width: 6em;
  }
  code {
    flex: 1 1 160px;
    user-select: all;
  }
  .fleets {
    --board-gutter: 14px;
    --label-size: 9px;
    gap: 4px 8px;
    margin-top: 4px;
  }
</style>

<!-- @component A text line by line, with nothing in it left invisible, and scrolled to its mark. -->
<script lang="ts">
  import { plural } from "../../engine/browser.ts";

  interface Props {
    title: string;
    text: string;
    /** The offset from which a line is marked. */
    at?: number;
    /** Whether every line's end is shown, as in a file that a program reads. */
    isInput?: boolean;
  }

  let { title, text, at, isInput = false }: Props = $props();

  /** How many lines are drawn on each side of the mark. A program may print millions. */
  const REACH = 400;

  const lines = $derived(text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const before = $derived(at === undefined ? [] : text.slice(0, at).split("\n"));
  const marked = $derived(before.length - 1);
  const first = $derived(Math.max(0, marked - REACH));
  const shown = $derived(lines.slice(first, marked + REACH));
  const left = $derived(lines.length - first - shown.length);

  /** Names each character that could pass for a space or for nothing, or act on its neighbours. */
  const revealed = (part: string): string =>
    part.replace(/(?![ \t])[\p{Cc}\p{Cf}\p{Z}]/gu, (character) => {
      const code = character.codePointAt(0)?.toString(16).toUpperCase();
      return `<U+${code?.padStart(4, "0")}>`;
    });

  function endOf(line: string): string {
    if (!line.endsWith("\n")) return isInput ? " no line end" : "";
    const notes = [line.trim() === "" && "empty line", line.endsWith("\r\n") && "CRLF"];
    return ["↵", ...notes.filter(Boolean)].join(" ");
  }

  function scrollToMark(pane: HTMLElement): void {
    const mark = pane.querySelector("mark");
    if (mark) pane.scrollTo(0, mark.offsetTop - pane.clientHeight * 0.6);
  }
</script>

<section class="card column" aria-label={title}>
  <h2 class="clipped">{revealed(title)}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_static_element_interactions (it scrolls, by keys that would otherwise move the game) -->
  <div tabindex="0" onkeydown={(event) => event.stopPropagation()} {@attach scrollToMark}>
    {#if first > 0}<p class="muted">{plural(first, "earlier line")} not shown</p>{/if}
    {#each shown as line, slot (slot)}
      {const isMarked = $derived(first + slot === marked)}
      {const words = $derived(line.replace(/\r?\n$/, ""))}
      {const column = $derived(isMarked ? (before.at(-1)?.length ?? 0) : Infinity)}
      <pre
        class={{ marked: isMarked }}
        data-line="{isMarked ? '▶ ' : ''}{first + slot + 1}"
        data-end={isInput || isMarked ? endOf(line) : ""}>{revealed(
          words.slice(0, column),
        )}{#if isMarked}<mark>{revealed(words.slice(column)) || " "}</mark>{/if}</pre>
    {/each}
    {#if marked >= lines.length}
      <pre class="marked" data-line="▶"><mark><i>nothing more is printed</i></mark></pre>
    {:else if text === ""}
      <p class="muted">Empty.</p>
    {/if}
    {#if left > 0}<p class="muted">{plural(left, "later line")} not shown</p>{/if}
  </div>
</section>

<style>
  section {
    min-height: 0;
    overflow: hidden;
  }
  h2 {
    flex: none;
    padding: 3px 10px;
    border-bottom: 1px solid var(--border);
    background: var(--surface-2);
    font-size: 13px;
  }
  div {
    position: relative;
    flex: auto;
    max-height: 200px;
    padding: 4px 0;
    outline-offset: -2px;
    overflow: auto;
  }
  p {
    padding: 0 10px;
  }
  pre {
    width: max-content;
    min-width: 100%;
    padding-right: 10px;
    font: 12.5px/1.4 var(--font-mono);
  }
  pre::before {
    display: inline-block;
    width: 6ch;
    margin-right: 1.5ch;
    color: var(--text-muted);
    text-align: end;
    text-indent: 0;
    content: attr(data-line);
  }
  pre::after {
    color: var(--text-muted);
    font: italic 11.5px var(--font);
    content: attr(data-end);
  }
  .marked {
    width: auto;
    padding-left: 7.5ch;
    text-indent: -7.5ch;
    white-space: pre-wrap;
    background: color-mix(in srgb, var(--what-if) 12%, var(--surface));
  }
  mark {
    outline: 2px solid var(--what-if);
    background: none;
    color: inherit;
    font-weight: 700;
  }
  @media (min-width: 900px) {
    div {
      max-height: max(270px, 100vh - 340px);
    }
  }
</style>

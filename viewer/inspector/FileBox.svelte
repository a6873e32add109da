<!-- @component One file of a script as a text box, and under it what `play` says of that file. -->
<script lang="ts">
  import { printable } from "../../engine/browser.ts";

  interface Props {
    file: string;
    text: string | undefined;
    placeholder: string;
    rows: number;
    messages: readonly string[];
  }

  let { file, text = $bindable(), placeholder, rows, messages }: Props = $props();

  const id = $props.id();
  const own = $derived(
    [...new Set(messages)]
      .filter((message) => message.startsWith(`${file}:`))
      .map((message) => message.slice(file.length + 1).replace(/^\d+:/, "Line $&")),
  );
</script>

<div>
  <label for={id} class="clipped">{printable(file)}</label>
  <textarea
    {id}
    {rows}
    {placeholder}
    aria-describedby="{id}-messages"
    spellcheck="false"
    autocapitalize="off"
    bind:value={text}></textarea>
  <div id="{id}-messages" aria-live="polite">
    {#each own.slice(0, 3) as message, slot (slot)}<p>{printable(message)}</p>{/each}
    {#if own.length > 3}<p>And {own.length - 3} more.</p>{/if}
  </div>
</div>

<style>
  label {
    display: block;
    font: 600 12px/20px var(--font-mono);
  }
  textarea {
    display: block;
    width: 100%;
    padding: 4px 8px;
    border: 1px solid var(--text-muted);
    border-radius: 6px;
    background: var(--surface);
    color: var(--text);
    font: 13px/1.35 var(--font-mono);
    resize: vertical;
  }
  p {
    margin-top: 4px;
    padding-left: 6px;
    border-left: 3px solid var(--bad);
    font-size: 12px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>

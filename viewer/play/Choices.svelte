<!-- @component Radio buttons drawn as cards. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    choices: readonly { value: Value; title: string; detail: string }[];
    chosen: Value;
  }

  let { legend, choices, chosen = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each choices as { value, title, detail } (value)}
    <label>
      <input type="radio" name={legend} {value} bind:group={chosen} />
      <strong>{title}</strong>
      <span class="muted">{detail}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 600;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    align-items: center;
    gap: 0 8px;
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: 8px;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 8%, transparent);
  }
  input {
    margin: 0;
  }
  span {
    grid-column: 2;
    font-size: 13px;
  }
</style>

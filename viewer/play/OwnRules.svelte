<!-- @component A short form for a rule set of one's own. The reader of rule files judges it. -->
<script lang="ts">
  import {
    CONTACTS,
    HOUSE_RULES,
    parseRuleSet,
    quote,
    ruleSets,
    TURNS,
    type Contact,
    type RuleSet,
    type TurnRule,
  } from "../../engine/browser.ts";

  /** Told of every change; null while the form holds a fault. */
  let { onchange }: { onchange: (rules: RuleSet | null) => void } = $props();

  const { classic } = ruleSets;
  const form = $state({
    size: classic.size as number | null,
    fleet: classic.fleet.join(" "),
    contact: "any" as Contact,
    turn: "one-shot" as TurnRule,
    announceSinking: true,
  });

  /** A word that is no number stays as it is, to be quoted. */
  const lengths = $derived(
    (form.fleet.match(/[^\s,;]+/g) ?? []).map((word) => (/^\d+$/.test(word) ? Number(word) : word)),
  );
  const rules = $derived(parseRuleSet({ ...form, name: "custom", fleet: lengths }));
  const fault = $derived("message" in rules ? rules : null);

  /** The reader speaks of a rule file's keys, which the form does not show. */
  const complaint = $derived.by(() => {
    const { size, contact, turn } = form;
    if (fault?.key === "size") return "a board is a whole number of squares wide, from 5 to 26";
    if (fault?.key === "turn")
      return `${HOUSE_RULES[turn].choice.toLowerCase()} needs each sinking announced`;
    if (lengths.length === 0) return "give each ship's length, such as 4 3 2";
    const odd = lengths.find((one) => typeof one === "string" || one < 1 || one > Number(size));
    if (odd !== undefined) return `a ship is 1 to ${size} squares long, not ${quote(String(odd))}`;
    const apart = contact === "any" ? "" : " and keep apart";
    return `these ships cannot all lie on a ${size}×${size} board${apart}`;
  });

  $effect(() => onchange("message" in rules ? null : rules));
</script>

<fieldset class="pair">
  <legend class="spoken">The rules of this game</legend>
  <label>
    Board size
    <input type="number" bind:value={form.size} aria-invalid={fault?.key === "size"} />
  </label>
  <label>
    Ships' lengths
    <input bind:value={form.fleet} maxlength="2000" aria-invalid={fault?.key === "fleet"} />
  </label>
  <label>
    Ships may touch
    <select bind:value={form.contact}>
      {#each CONTACTS as value (value)}<option {value}>{HOUSE_RULES[value].choice}</option>{/each}
    </select>
  </label>
  <label>
    A turn is
    <select bind:value={form.turn} aria-invalid={fault?.key === "turn"}>
      {#each TURNS as value (value)}<option {value}>{HOUSE_RULES[value].choice}</option>{/each}
    </select>
  </label>
  <label class="row wide">
    <input type="checkbox" bind:checked={form.announceSinking} />
    Announce each sinking
  </label>
  <p class="wide" role="status">{fault && `Not yet: ${complaint}.`}</p>
</fieldset>

<style>
  fieldset {
    gap: 10px;
    margin: 0;
    padding: 12px 12px 2px;
    border: 1px solid var(--accent);
    border-radius: 8px;
  }
  label:not(.row) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  input,
  select {
    /* Any smaller, and an iPhone zooms in on it. */
    font-size: 16px;
  }
  .wide {
    grid-column: span 2;
  }
  [aria-invalid="true"] {
    border-color: var(--bad);
  }
  p {
    color: var(--bad);
    overflow-wrap: anywhere;
  }
  p:not(:empty) {
    margin-bottom: 10px;
  }
</style>

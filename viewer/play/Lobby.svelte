<!-- @component Asks for all that a seat needs: a name and, in a new room, the rules and the opponent. -->
<script lang="ts">
  import {
    LEVELS,
    LIMITS,
    RULE_SET_NAMES,
    ruleSets,
    type Level,
    type RequestOf,
    type RuleSetName,
  } from "../../engine/browser.ts";
  import Choices from "./Choices.svelte";
  import { recall, remember } from "./remembered.ts";
  import { describeRules } from "../../engine/browser.ts";

  interface Props {
    /** For a room that someone has opened already. */
    invitation?: { from: string; rules: RuleSetName };
    /** The page's address names a room that no one has opened. */
    isEmptyRoom?: boolean;
    onsit: (request: RequestOf<"sit">) => void;
  }

  let { invitation, isEmptyRoom, onsit }: Props = $props();

  const STYLES: Record<Level, string> = {
    easy: "Shoots at random",
    medium: "Follows up its hits",
    hard: "Aims where ships fit",
    expert: "Knows the exact odds",
    admiral: "Hides, and learns your habits",
  };
  const opponents = [
    { value: "friend" as const, title: "A friend", detail: "You get a link to send" },
    ...LEVELS.map((value) => ({
      value,
      title: value.replace(/^./, (first) => first.toUpperCase()),
      detail: STYLES[value],
    })),
  ];
  const ruleChoices = RULE_SET_NAMES.toReversed().map((value) => ({
    value,
    title: value,
    detail: describeRules(ruleSets[value]),
  }));

  let name = $state(recall("name") ?? "");
  let rules: RuleSetName = $state("classic");
  let opponent: Level | "friend" = $state("friend");

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    remember("name", name);
    onsit({
      type: "sit",
      name: name.trim() || undefined,
      rules: invitation?.rules ?? rules,
      opponent: opponent === "friend" ? undefined : opponent,
    });
  }
</script>

<form class="card" {onsubmit}>
  {#if invitation}
    <div>
      <h1><bdi>{invitation.from}</bdi> invites you to a game</h1>
      <p class="muted">{invitation.rules}: {describeRules(ruleSets[invitation.rules])}</p>
    </div>
  {:else}
    <div>
      <h1>New game</h1>
      {#if isEmptyRoom}
        <p class="muted">
          No one is in this room. If you were invited, check the link; or start a game here.
        </p>
      {/if}
    </div>
    <Choices legend="Opponent" choices={opponents} bind:chosen={opponent} />
    <Choices legend="Rule set" choices={ruleChoices} bind:chosen={rules} />
  {/if}
  <label>
    Your name
    <input
      bind:value={name}
      maxlength={LIMITS.nameCharacters}
      placeholder="Player {invitation ? 2 : 1}"
      autocomplete="nickname"
    />
  </label>
  <button class="primary">{invitation ? "Join the game" : "Start the game"}</button>
</form>

<style>
  form {
    display: grid;
    gap: 18px;
    max-width: 640px;
    margin: clamp(0px, 4vw - 16px, 32px) auto 0;
    padding: clamp(16px, 4vw, 28px);
    box-shadow: var(--shadow);
  }
  h1 {
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  label {
    display: grid;
    gap: 6px;
    font-weight: 600;
  }
  input,
  button {
    min-height: 42px;
  }
  input {
    font-size: 16px;
    font-weight: 400;
  }
</style>

<!-- @component Asks for all that a seat needs: a name and, in a new room, the rules and the opponent. -->
<script lang="ts">
  import {
    CLOCK_SECONDS,
    describeRules,
    fromRoomRules,
    LEVELS,
    LIMITS,
    RULE_SET_NAMES,
    ruleSets,
    type Level,
    type RequestOf,
    type RoomRules,
    type RuleSet,
    type RuleSetName,
  } from "../../engine/browser.ts";
  import { browserStorage } from "../shell/storage.ts";
  import Choices from "./Choices.svelte";
  import OwnRules from "./OwnRules.svelte";
  import { describeRoom } from "./words.ts";

  interface Props {
    /** For a room that someone has opened already. */
    invitation?: { from: string; rules: RoomRules; clock?: number };
    /** The page's address names a room that no one has opened. */
    isEmptyRoom?: boolean;
    onsit: (request: RequestOf<"sit">) => void;
  }

  let { invitation, isEmptyRoom, onsit }: Props = $props();

  const NAME_KEY = "battleship.name";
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
  const USUAL: RuleSetName = "classic";
  const ruleChoices = [
    ...[USUAL, ...RULE_SET_NAMES.filter((name) => name !== USUAL).toReversed()].map((value) => ({
      value,
      title: value,
      detail: describeRules(ruleSets[value]),
    })),
    { value: "own" as const, title: "Your own", detail: "Any board, fleet and house rules" },
  ];

  let name = $state(browserStorage.get(NAME_KEY) ?? "");
  let preset: RuleSetName | "own" = $state(USUAL);
  let ownRules: RuleSet | null = $state.raw(null);
  const rules = $derived.by(() => invitation?.rules ?? (preset === "own" ? ownRules : preset));
  let opponent: Level | "friend" = $state("friend");
  let clock: number | null = $state(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!rules) return;
    browserStorage.set(NAME_KEY, name);
    onsit({
      type: "sit",
      name: name.trim() || undefined,
      rules,
      opponent: opponent === "friend" ? undefined : opponent,
      clock: clock ?? undefined,
    });
  }
</script>

<form class="card" {onsubmit}>
  {#if invitation}
    <div>
      <h1><bdi>{invitation.from}</bdi> invites you to a game</h1>
      <p class="muted">{describeRoom(fromRoomRules(invitation.rules), invitation.clock)}</p>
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
    <Choices legend="Rule set" choices={ruleChoices} bind:chosen={preset} />
    {#if preset === "own"}<OwnRules onchange={(changed) => (ownRules = changed)} />{/if}
    <label>
      Clock: seconds for each move
      <input
        type="number"
        inputmode="numeric"
        min={CLOCK_SECONDS.least}
        max={CLOCK_SECONDS.most}
        placeholder="No limit"
        bind:value={clock}
      />
    </label>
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
  <button class="primary" disabled={!rules}>
    {invitation ? "Join the game" : "Start the game"}
  </button>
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

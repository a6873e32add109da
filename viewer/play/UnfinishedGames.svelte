<!-- @component The games in which this browser has a seat, until the player has seen each one end. -->
<script lang="ts">
  import { SEATS_IN_A_QUESTION, type OpenGame } from "../../engine/browser.ts";
  import { keepSeat, keptSeats, noteUnfinished } from "./seat-tokens.ts";
  import { describeClock, levelOf } from "./words.ts";

  /** `root` is the server's front page, relative to this one. */
  let { root }: { root: string } = $props();

  const POLL_MS = 3000;
  /** Those that wait for this player come first, and are listed in this order. */
  const WAITS: Record<OpenGame["waitsFor"], { words: string; isMine?: true; isOver?: true }> = {
    you: { words: "Your turn", isMine: true },
    "your-fleet": { words: "Place your ships", isMine: true },
    "your-rematch": { words: "Offers a rematch", isMine: true, isOver: true },
    won: { words: "Over: you won", isMine: true, isOver: true },
    lost: { words: "Over: you lost", isMine: true, isOver: true },
    drawn: { words: "Over: a draw", isMine: true, isOver: true },
    them: { words: "Their turn" },
    "their-fleet": { words: "They are placing ships" },
    friend: { words: "Waiting for your friend" },
  };
  const rank = ({ waitsFor }: OpenGame): number => Object.keys(WAITS).indexOf(waitsFor);

  let games: OpenGame[] = $state.raw([]);

  async function ask(signal: AbortSignal): Promise<void> {
    const seats = keptSeats();
    const found: OpenGame[] = [];
    while (seats.length > 0) {
      const body = JSON.stringify(seats.splice(0, SEATS_IN_A_QUESTION));
      const response = await fetch(`${root}seats`, { method: "POST", body, signal });
      found.push(...((await response.json()) as OpenGame[]));
    }
    // A rematch may have been agreed while this browser was elsewhere.
    found.forEach(keepSeat);
    for (const { room, waitsFor } of found) if (!WAITS[waitsFor].isOver) noteUnfinished(room, true);
    games = [...new Map(found.map((game) => [game.room, game])).values()].sort(
      (a, b) => rank(a) - rank(b) || a.room.localeCompare(b.room),
    );
  }

  $effect(() => {
    const stopped = new AbortController();
    // The list stays as it was while the server is away.
    const refresh = (): unknown => document.hidden || ask(stopped.signal).catch(() => undefined);
    // A browser that has played many games asks less often.
    const timer = setInterval(refresh, POLL_MS * (1 + Math.floor(keptSeats().length / 20)));
    document.addEventListener("visibilitychange", refresh, { signal: stopped.signal });
    refresh();
    return () => {
      clearInterval(timer);
      stopped.abort();
    };
  });
</script>

{#if games.length > 0}
  <section class="card" aria-labelledby="unfinished">
    <h2 id="unfinished">Your games</h2>
    <ul>
      {#each games as { room, opponent, rules, clock, waitsFor, round } (room)}
        {const level = $derived(opponent && levelOf(opponent))}
        {const facts = $derived([rules, round && `round ${round}`, describeClock(clock)])}
        <li>
          <a href="{root}play/{room}">
            <strong class="clipped">
              <bdi>{opponent?.name ?? "A free seat"}</bdi>
              {#if level}({level}){/if}
            </strong>
            <span class="facts muted clipped">{facts.filter(Boolean).join(" · ")}</span>
            <span class={["waits", WAITS[waitsFor].isMine ? "mine" : "muted"]}>
              {WAITS[waitsFor].words}
            </span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    margin: 12px 0;
    overflow: hidden;
  }
  h2 {
    padding: 10px 16px;
    font-size: 15px;
  }
  ul {
    max-height: 40dvh;
    overflow-y: auto;
  }
  a {
    display: grid;
    grid-template: "who waits" "facts waits" / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 12px;
    padding: 8px 16px;
    border-top: 1px solid var(--border);
    color: var(--text);
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: var(--surface-2);
  }
  .facts {
    grid-area: facts;
    font-size: 13px;
  }
  .waits {
    grid-area: waits;
  }
  .mine {
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 600;
  }
</style>

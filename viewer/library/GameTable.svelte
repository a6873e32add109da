<script lang="ts">
  import { onMount } from "svelte";
  import { formatAddress } from "../address.ts";
  import { formatDate } from "../dates.ts";
  import { COLUMNS, type ColumnKey } from "./rows.ts";
  import { PAGE, type Shelf } from "./shelf.svelte.ts";

  let { shelf, onsort }: { shelf: Shelf; onsort: () => void } = $props();

  let table: HTMLElement | undefined = $state();

  onMount(() => {
    const { place } = shelf;
    if (place?.hash === shelf.hash) {
      const row = shelf.rows.findIndex(({ log }) => log.name === place.opened);
      table?.querySelectorAll("a")[row]?.focus({ preventScroll: true });
      scrollTo(0, place.top);
    }
    return () => scrollTo(0, 0);
  });

  const direction = $derived(shelf.descending ? "descending" : "ascending");
</script>

<svelte:window onpagehide={() => shelf.keepPlace(null)} />

<div class="card">
  <table bind:this={table}>
    <thead>
      <tr>
        {#each Object.entries(COLUMNS) as [column, title] (column)}
          <th class={column} aria-sort={column === shelf.column ? direction : undefined}>
            <button
              class="quiet muted"
              onclick={() => (shelf.sortBy(column as ColumnKey), onsort())}
            >
              {title}<span aria-hidden="true">{shelf.descending ? "↓" : "↑"}</span>
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each shelf.rows.slice(0, shelf.shown) as { log, players, rules, result, ending, rounds } (log.name)}
        {const unfinished = $derived(!log.outcome && log.fault === null)}
        <tr>
          <td class="players">
            <a
              href={formatAddress({ game: log.name, step: unfinished ? "last" : null })}
              onclick={() => shelf.keepPlace(log.name)}
            >
              <b class="clipped">
                {#if log.game}
                  <bdi>{log.game.players[0].name}</bdi> <i class="muted">vs</i>
                  <bdi>{log.game.players[1].name}</bdi>
                {:else}{players}{/if}
              </b>
              <small class="clipped muted" title={log.fault}>{log.fault ?? log.name}</small>
            </a>
          </td>
          <td class="rules clipped" title={rules}>{rules}</td>
          <td class="result clipped">
            <span class={{ unfinished, live: log.live, damaged: log.fault !== null }}>
              {result}
            </span>
          </td>
          <td class={["ending clipped", log.forfeit ? "warn" : "muted"]}>{ending}</td>
          <td class="rounds">{log.outcome ? rounds : ""}</td>
          <td class="date clipped muted">{formatDate(log.game?.at ?? "")}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shelf.rows.length === 0}
    <p class="muted">No game matches.</p>
  {:else if shelf.rows.length > shelf.shown}
    <p><button onclick={() => (shelf.shown += PAGE)}>Show more</button></p>
  {/if}
</div>

<style>
  .card {
    overflow: hidden;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 4px 6px;
    text-align: start;
  }
  th button {
    gap: 4px;
    padding: 0 9px;
    font-size: 13px;
  }
  th[aria-sort] button {
    color: var(--text);
    font-weight: 700;
  }
  th:not([aria-sort]) span {
    visibility: hidden;
  }
  th.rounds {
    width: 90px;
  }
  th.rules {
    width: 11%;
  }
  th.result,
  th.ending,
  th.date {
    width: 18%;
  }
  tbody tr {
    position: relative;
    border-top: 1px solid var(--border);
  }
  tbody tr:hover {
    background: var(--surface-2);
  }
  td {
    padding: 8px 0 8px 16px;
  }
  a {
    display: grid;
    color: inherit;
    text-decoration: none;
  }
  /* The whole row is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: "";
  }
  i {
    font-style: normal;
    font-weight: 400;
  }
  small {
    font-size: 12px;
  }
  .unfinished,
  .damaged {
    padding: 3px 9px;
    border-radius: 12px;
    background: color-mix(in srgb, currentColor 10%, transparent);
    color: var(--text-muted);
    font-size: 12px;
    font-weight: 600;
  }
  .live {
    color: var(--accent);
  }
  .damaged {
    color: var(--bad);
  }
  p {
    padding: 16px;
    border-top: 1px solid var(--border);
    text-align: center;
  }
  @media (max-width: 920px) {
    table,
    thead,
    tbody {
      display: block;
    }
    thead tr {
      display: flex;
      justify-content: space-between;
      padding: 4px;
    }
    thead tr th {
      width: auto !important;
      padding: 0;
    }
    th button {
      gap: 1px;
      padding: 0 1px;
      font-size: 12px;
    }
    tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) fit-content(50%);
      gap: 0 10px;
      padding: 9px 12px;
    }
    td {
      padding: 2px 0;
    }
    td.players {
      grid-row: span 2;
    }
    td.result {
      grid-area: 1 / 2;
    }
    td.ending {
      grid-area: 2 / 2;
    }
    td.result,
    td.ending,
    td.date {
      text-align: end;
    }
    td.rules,
    td.ending,
    td.date {
      padding: 0;
      font-size: 12px;
    }
    td.rounds {
      display: none;
    }
  }
</style>

import type { Listing } from "../../engine/browser.ts";
import { follow } from "../follow.ts";
import { rowOf, searchRows, sortRows, type Column } from "./rows.ts";

/** The library's games, search and order, which outlast a visit to one of the games. */
export class Shelf {
  listing: Listing | null = $state.raw(null);
  connected = $state(true);
  query = $state("");
  column: Column = $state("date");
  descending = $state(true);

  private readonly all = $derived(this.listing?.games.map(rowOf) ?? []);
  private readonly sorted = $derived(sortRows(this.all, this.column, this.descending));
  readonly rows = $derived(searchRows(this.sorted, this.query));
  readonly loneGame = $derived(this.all.length === 1 ? (this.all[0]?.log.name ?? null) : null);

  /** Keeps the listing up to date until the function that it returns is called. */
  watch(): () => void {
    return follow({
      url: "games",
      changesUrl: "changes",
      onresponse: async (response) => {
        this.listing = (await response.json()) as Listing;
        return true;
      },
      onconnection: (connected) => (this.connected = connected),
    });
  }

  sortBy(column: Column): void {
    this.descending = column === this.column ? !this.descending : column === "date";
    this.column = column;
  }
}

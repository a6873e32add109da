import { parseJson, type Listing } from "../../engine/browser.ts";
import { follow } from "../follow.ts";
import { tabStorage } from "../shell/storage.ts";
import { COLUMNS, rowOf, sortRows, type ColumnKey } from "./rows.ts";
import { searchRows } from "./search.ts";

export const PAGE = 100;
const PLACE_KEY = "battleship.library";

/** Where the user was in the library. The tab keeps it, so it outlasts a reload of a game. */
interface Place {
  readonly hash: string;
  readonly shown: number;
  readonly top: number;
  /** The log that was opened from there. */
  readonly opened: string | null;
}

/** The library's games, search and order, which outlast a visit to one of the games. */
export class Shelf {
  listing: Listing | null = $state.raw(null);
  connected = $state(true);
  query = $state("");
  column: ColumnKey = $state("date");
  descending = $state(true);
  /** How many rows are drawn. */
  shown = $state(PAGE);
  place = $state.raw(parseJson(tabStorage.get(PLACE_KEY) ?? "") as Place | undefined);

  private readonly all = $derived(this.listing?.games.map(rowOf) ?? []);
  private readonly sorted = $derived(sortRows(this.all, this.column, this.descending));
  readonly rows = $derived(searchRows(this.sorted, this.query));
  readonly loneGame = $derived(this.all.length === 1 ? (this.all[0]?.log.name ?? null) : null);

  /** The search and the order as an address: `#search=ada+won&sort=-rounds`. */
  readonly hash = $derived.by(() => {
    const sort = `${this.descending ? "-" : ""}${this.column}`;
    const fields = { ...(this.query && { search: this.query }), ...(sort !== "-date" && { sort }) };
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only read
    return `#${String(new URLSearchParams(fields)) || "games"}`;
  });

  show(hash: string): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only read
    const fields = new URLSearchParams(hash.slice(1));
    const sort = fields.get("sort") ?? "";
    const column = (Object.keys(COLUMNS) as ColumnKey[]).find(
      (name) => name === sort.replace("-", ""),
    );
    this.query = fields.get("search") ?? "";
    [this.column, this.descending] = column ? [column, sort.startsWith("-")] : ["date", true];
    this.shown = this.place?.hash === this.hash ? this.place.shown : PAGE;
  }

  /** Keeps the listing up to date until the function that it returns is called. */
  watch(): () => void {
    return follow({
      url: "games",
      changesUrl: "changes",
      onresponse: async (response) => void (this.listing = (await response.json()) as Listing),
      onconnection: (connected) => (this.connected = connected),
    });
  }

  search(query: string): void {
    [this.query, this.shown] = [query, PAGE];
  }

  sortBy(column: ColumnKey): void {
    this.descending = column === this.column ? !this.descending : column === "date";
    [this.column, this.shown] = [column, PAGE];
  }

  keepPlace(opened: string | null): void {
    this.place = { hash: this.hash, shown: this.shown, top: scrollY, opened };
    tabStorage.set(PLACE_KEY, JSON.stringify(this.place));
  }
}

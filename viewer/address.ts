/** The view, as the address holds it: `#game=NAME&step=12&as=0&panel=inspector&heat=1`. */

import { LEVELS, PLAYERS, type Level, type Pair, type Player } from "../engine/browser.ts";

export type Side = Player | "all";

/** Who fires for a player in a what-if line. */
export type Hand = Level | "you";

/** A what-if line: `from=12&line=B4-C5&by=you-hard`. */
export interface LineAddress {
  readonly from: number;
  /** The squares of every shot after that step, the computer's too. */
  readonly shots: readonly string[];
  readonly hands: Pair<Hand>;
}

export interface Address {
  /** A log on the server. */
  readonly game: string | null;
  /** A log that was picked or dropped, and lasts as long as the tab. */
  readonly file: string | null;
  /** `last` follows the game as it grows. */
  readonly step: number | "last" | null;
  /** One of the menu's steps, counted from 1. They come before step 0. */
  readonly menu: number | null;
  readonly as: Side;
  readonly inspector: boolean;
  readonly heat: boolean;
  readonly line: LineAddress | null;
  /** Whether it says anything of how to show a game. */
  readonly namesView: boolean;
}

export function parseStep(text?: string | null): Address["step"] {
  if (text === "last") return text;
  return /^\d+$/.test(text ?? "") ? Number(text) : null;
}

export function parseSide(text?: string | null): Side {
  return PLAYERS.find((player) => String(player) === text) ?? "all";
}

function parseLine(fields: URLSearchParams): LineAddress | null {
  const from = parseStep(fields.get("from"));
  const list = (field: string): string[] => fields.get(field)?.split("-").filter(Boolean) ?? [];
  const hand = (player: Player): Hand =>
    LEVELS.find((level) => level === list("by")[player]) ?? "you";
  return typeof from === "number" ? { from, shots: list("line"), hands: [hand(0), hand(1)] } : null;
}

/** Whatever makes no sense falls back to its default. */
export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  return {
    game: fields.get("game") || null,
    file: fields.get("file"),
    step: parseStep(fields.get("step")),
    menu: Number(/^\d+$/.exec(fields.get("menu") ?? "")) || null,
    as: parseSide(fields.get("as")),
    inspector: fields.get("panel") === "inspector",
    heat: fields.get("heat") === "1",
    line: parseLine(fields),
    namesView: ["step", "as", "panel", "heat"].some((field) => fields.has(field)),
  };
}

export function formatAddress(address: Partial<Address>): string {
  const { game, file, step, menu, as, inspector, heat, line } = address;
  const fields = {
    game,
    file,
    step,
    menu,
    as,
    panel: inspector ? "inspector" : null,
    heat: heat ? 1 : null,
    from: line?.from,
    line: line?.shots.join("-") || null,
    by: line?.hands.join("-"),
  };
  const pairs = Object.entries(fields).flatMap(([field, value]) =>
    value === null || value === undefined ? [] : [[field, String(value)]],
  );
  return `#${new URLSearchParams(pairs)}`;
}

// Safari allows 100 changes of address in 10 seconds, and a drag makes far more.
const BURST = 40;
const MS_FOR_A_WRITE = 170;

/** Writes at once while it may, and otherwise as soon as it may. */
export class AddressWriter {
  private paidUntil = -Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The address that the page shows. Back changes the real one a moment before the page hears. */
  private shown = location.hash;

  /** Call it when the page takes up a new address. */
  follow(): void {
    this.shown = location.hash;
  }

  write(hash: string): void {
    this.cancel();
    const [now, before] = [performance.now(), this.shown];
    if (hash === before) return;
    this.paidUntil = Math.max(this.paidUntil, now - BURST * MS_FOR_A_WRITE);
    const replace = (): void => {
      // The user may have gone elsewhere meanwhile.
      if (location.hash !== before) return;
      this.paidUntil += MS_FOR_A_WRITE;
      history.replaceState(null, "", hash);
      this.follow();
    };
    if (this.paidUntil <= now) replace();
    else this.timer = setTimeout(replace, this.paidUntil - now);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}

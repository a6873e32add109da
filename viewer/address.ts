/** The view, as the address holds it: `#game=NAME&step=12&as=0&panel=inspector&heat=1`. */

import { PLAYERS, type Player } from "../engine/browser.ts";

export type Side = Player | "all";

export interface Address {
  /** A log on the server. */
  readonly game: string | null;
  /** A log that was picked or dropped, and lasts as long as the page. */
  readonly file: string | null;
  /** `last` follows the game as it grows. */
  readonly step: number | "last" | null;
  readonly as: Side;
  readonly inspector: boolean;
  readonly heat: boolean;
  /** Whether it says anything of how to show a game. */
  readonly namesView: boolean;
}

/** Whatever makes no sense falls back to its default. */
export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const step = fields.get("step") ?? "";
  return {
    game: fields.get("game") || null,
    file: fields.get("file"),
    step: step === "last" ? step : /^\d+$/.test(step) ? Number(step) : null,
    as: PLAYERS.find((player) => String(player) === fields.get("as")) ?? "all",
    inspector: fields.get("panel") === "inspector",
    heat: fields.get("heat") === "1",
    namesView: ["step", "as", "panel", "heat"].some((field) => fields.has(field)),
  };
}

export function formatAddress({ game, file, step, as, inspector, heat }: Partial<Address>): string {
  const fields = {
    game,
    file,
    step,
    as,
    panel: inspector ? "inspector" : null,
    heat: heat ? 1 : null,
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

  write(hash: string): void {
    this.cancel();
    const [now, before] = [performance.now(), location.hash];
    if (hash === before) return;
    this.paidUntil = Math.max(this.paidUntil, now - BURST * MS_FOR_A_WRITE);
    const replace = (): void => {
      // The user may have gone elsewhere meanwhile.
      if (location.hash !== before) return;
      this.paidUntil += MS_FOR_A_WRITE;
      history.replaceState(null, "", hash);
    };
    if (this.paidUntil <= now) replace();
    else this.timer = setTimeout(replace, this.paidUntil - now);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}

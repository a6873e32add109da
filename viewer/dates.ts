/** Dates as the reader's browser shows them, in the reader's time zone. */

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DAYS = (["medium", "long"] as const).map(
  (dateStyle) => new Intl.DateTimeFormat(undefined, { dateStyle }),
);

/** A log's `at` may be any text. */
export function formatDate(at: string): string {
  const time = Date.parse(at);
  return Number.isNaN(time) ? "" : FORMAT.format(time);
}

/** For a search: `Dec 25, 2026 | December 25, 2026`. */
export function formatDay(time: number): string {
  return DAYS.map((format) => format.format(time)).join(" | ");
}

/** `2026-12-25`. */
export function dayOf(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toJSON()?.slice(0, 10) ?? "";
}

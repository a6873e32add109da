const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A log's `at` may be any text. */
export function formatDate(at: string): string {
  const time = Date.parse(at);
  return Number.isNaN(time) ? "" : FORMAT.format(time);
}

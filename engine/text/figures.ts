/** Figures in words, for the terminal and the page alike. */

/** Only the impossible is shown as 0, and only the certain as 100. */
export function wholePercent(share: number): string {
  const percent = Math.round(share * 100);
  if (percent === 0 && share > 0) return "<1";
  return percent === 100 && share < 1 ? "99" : String(percent);
}

export function signed(value: number): string {
  const tenths = Math.round(value * 10);
  return `${tenths > 0 ? "+" : ""}${(tenths / 10).toFixed(1)}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatBytes(bytes: number): string {
  return bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 10} KiB`;
}

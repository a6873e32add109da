/** Text by the columns that a terminal gives it: two for 日 or 🚢, none for an accent. */

import measure from "fast-string-truncated-width";

export function widthOf(text: string): number {
  return measure(text).width;
}

export function cutToWidth(text: string, limit: number): string {
  return text.slice(0, measure(text, { limit }).index);
}

/** The spaces that bring the text up to this width. */
export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text)));
}

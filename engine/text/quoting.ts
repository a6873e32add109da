/** Users' text on its way out: it stays text wherever it is written. */

// Controls, and the bidirectional overrides that could reorder the text around a name.
const UNSAFE_ON_A_TERMINAL = /[^ -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g;
// What JSON.stringify leaves raw, though a terminal or a line reader would act on it.
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function printable(text: string): string {
  return text.replace(UNSAFE_ON_A_TERMINAL, escapeCharacter);
}

/** JSON on one line, safe to print. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE_IN_JSON, escapeCharacter);
}

/** A regular expression's source that matches just this text. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function countCharacters(text: string): number {
  return [...text].length;
}

/** The first `limit` characters, never half of one. */
export function cut(text: string, limit: number): string {
  return [...text.slice(0, 2 * limit)].slice(0, limit).join("");
}

/** For a message: short, printable and in quotes. */
export function quote(text: string): string {
  const short = cut(text, 40);
  return `"${printable(short)}${short === text ? "" : "…"}"`;
}

/** Whether the text takes more than `limit` bytes as UTF-8. */
export function exceedsBytes(text: string, limit: number): boolean {
  if (text.length * 3 <= limit) return false;
  return text.length > limit || new TextEncoder().encode(text).length > limit;
}

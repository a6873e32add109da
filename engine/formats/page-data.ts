/** What the server, or `export`, tells the viewer's page as it loads. */

import { toJson } from "../text/quoting.ts";

export const PAGE_DATA_ID = "page-data";

/** A finding of `check`, as its page shows it. */
export interface ShownFinding {
  readonly program: string;
  readonly check: string;
  readonly message: string;
  readonly rule: string;
  readonly where: string;
  readonly needs: readonly string[];
  readonly args: readonly string[];
  readonly stdin: string;
  readonly files: Readonly<Record<string, string>>;
  /** For a function: the C++ statements that show its fault. */
  readonly calls: readonly string[];
  /** The end of a crash's stderr, or a compiler's words. */
  readonly stderr: string;
  /** The one line, or value, that was due and that came. Null where there is none. */
  readonly expectedLine: string | null;
  readonly printedLine: string | null;
  readonly line: number | null;
  /** The whole texts, and the offsets at which they part. A conversation has no right text. */
  readonly output: {
    readonly actual: string;
    readonly at: number;
    readonly expected: string | null;
    readonly expectedAt: number;
  } | null;
}

export type PageData =
  | {
      readonly kind: "served";
      /** As the user typed it, for the branch command. Null where paths are no visitor's business. */
      readonly folder: string | null;
      /** The one log that is served, if it is not a whole folder. */
      readonly only: string | null;
      /** The log that a bare address opens, instead of the library. */
      readonly home?: string;
      /** What stands in for `folder` before the names that begin with `samples/`. */
      readonly samplesIn?: string;
      /** Whether `play/` is there. */
      readonly hostsGames?: boolean;
    }
  /** A command under `--inspect`, which may have no log yet. */
  | { readonly kind: "run" }
  | {
      readonly kind: "export";
      readonly name: string;
      readonly base64: string;
      /** What a bare address stands for. */
      readonly view?: string;
      /** With one, the log is the right game up to the fault, and is empty if there is no such game. */
      readonly finding?: ShownFinding;
    };

/** Puts markup first in the page's head, after the encoding, which must come early. */
export function addToHead(html: string, markup: string): string {
  return html.replace(/<meta charset[^>]*>/, (charset) => charset + markup);
}

export function withPageData(html: string, data: PageData): string {
  // With no "<" in it, no name can end the element.
  const json = toJson(data).replaceAll("<", "\\u003c");
  return addToHead(html, `<script type="application/json" id="${PAGE_DATA_ID}">${json}</script>`);
}

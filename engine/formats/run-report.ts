import type { MenuRecord } from "../../machines/events.ts";

/** What a command under `--inspect` knows and its log does not. The page fetches it from `run`. */
export interface RunReport {
  /** What messages call the input: `stdin`, or the file of `--input`. */
  readonly input: string;
  /** The text that has arrived, and how many of its characters have been read. */
  readonly stdin: string;
  readonly readTo: number;
  readonly menu: MenuRecord | null;
  /** Where the log is, and its last step before this run's first move. */
  readonly log: { readonly name: string; readonly folder: string; readonly step: number } | null;
  /** The lines on stderr, each with the number of this run's steps before it. */
  readonly notes: readonly { readonly after: number; readonly text: string }[];
  readonly hasEnded: boolean;
  /** The message with which it ended, if it failed. */
  readonly failure: string | null;
}

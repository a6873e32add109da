import type { MenuRecord } from "../../machines/events.ts";
import type { Scanner } from "../formats/scanner.ts";
import type { Transition } from "../game/trace.ts";
import type { Menu } from "./eecs183-menu.ts";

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

/** Far more than any game reads. Past these, the page is shown no more. */
const KEPT = { characters: 256 * 1024, notes: 2000 } as const;

/** Listens to one run of a dialogue, for the page that inspects it. */
export class RunRecorder {
  /** Changes whenever the report does. */
  version = 0;
  private menu: Menu | undefined;
  private stdin = "";
  private steps = 0;
  private gameStep = -1;
  private readonly notes: RunReport["notes"][number][] = [];
  private log: RunReport["log"] = null;
  private ending: Pick<RunReport, "hasEnded" | "failure"> = { hasEnded: false, failure: null };

  constructor(private readonly input: Scanner) {
    input.onText = (text) => {
      if (this.stdin.length < KEPT.characters) this.stdin += text;
      this.version++;
    };
  }

  get report(): RunReport {
    const { stdin, notes, log, ending } = this;
    const menu = this.menu?.record ?? null;
    return { input: this.input.name, stdin, readTo: this.readTo(), menu, log, notes, ...ending };
  }

  watch(menu: Menu): void {
    this.menu = menu;
    this.version++;
  }

  step({ event, taken }: Transition): void {
    if (taken && event.type !== "game.finished") this.steps++;
    if (taken && "seq" in event) this.gameStep = event.seq as number;
    this.version++;
  }

  note(text: string): void {
    if (this.notes.length < KEPT.notes) this.notes.push({ after: this.steps, text });
    this.version++;
  }

  logTo(name: string, folder: string): void {
    this.log = { name, folder, step: this.gameStep };
    this.version++;
  }

  end(failure: string | null): void {
    this.ending = { hasEnded: true, failure };
    this.version++;
  }

  /** The scanner drops comments, so its unused words are looked for from the end of their line. */
  private readTo(): number {
    const lines = this.stdin.split("\n").slice(0, this.input.line);
    const unused = this.input.unusedOnLine();
    const read = lines.join("\n");
    const line = lines.at(-1) ?? "";
    const hasComment = line.includes("#") && !unused.join("").includes("#");
    let column = hasComment && unused.length > 0 ? line.lastIndexOf("#") : line.length;
    for (const word of unused.reverse()) column = line.lastIndexOf(word, column - word.length);
    return read.length - line.length + Math.max(0, column);
  }
}

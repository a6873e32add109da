import { firstDifference, playCommand, STDIN_FILE } from "../../engine/browser.ts";
import type { DraftScript, GameCreated, GameEvent, MenuRecord } from "../../engine/browser.ts";
import { download } from "../log-file.ts";
import { Analyst } from "../review/analyst.ts";
import { tabStorage } from "../shell/storage.ts";
import { BLANK, formOf, scriptOfForm, zipOf, type Form } from "./script-form.ts";
import { NO_STORY, storyOf } from "./story.svelte.ts";

/** The game that an edit starts from, and the input that played it, where that is known. */
export interface Original {
  readonly events: readonly GameEvent[];
  readonly stdin: string | undefined;
}

interface Played {
  readonly events: readonly GameEvent[];
  readonly menu: MenuRecord | null | undefined;
}

/** The position of the first step that went otherwise. The menu's come before 0. */
function firstChange(before: Played, { menu, events }: Played): number | null {
  const [old, words] = [before.menu?.words, menu?.words ?? []];
  const at = old ? words.findIndex(({ word }, at) => word !== old[at]?.word) : -1;
  return at >= 0 ? at - words.length : firstDifference(before.events, events, 1);
}

/** A script that is played again at every change. The tab keeps it, and the saved game is only read. */
export class Editor {
  form: Form | null = $state(null);
  /** Ways in which the script falls short of the saved game. */
  caveats: readonly string[] = $state.raw([]);
  story = $state.raw(NO_STORY);
  /** What `play` says of the files, each message beginning with its file's name. */
  messages: readonly string[] = $state.raw([]);
  /** The first step that differs from the saved game or, without one, from the run before. */
  changed: number | null = $state(null);
  /** The step to show. Infinity keeps to the end. */
  wanted = $state(Infinity);
  command = $state("");
  private start = BLANK;
  private latest: (Played & { script: DraftScript }) | undefined;
  private readonly analyst = new Analyst();
  private readonly saved: Played | undefined;
  private readonly key: string;
  private queue: Promise<void>;

  /** Call it while a component starts. */
  constructor(original: Original | null) {
    const created = original?.events[0] as GameCreated | undefined;
    if (original) this.saved = { events: original.events, menu: created?.menu };
    this.key = `battleship.script.${created?.id}.${created?.at}.${original?.events.length}`;
    this.queue = this.open(original);
    $effect(() => () => this.analyst.stop());
    $effect(() => {
      if (!this.form) return;
      const json = JSON.stringify(this.form);
      tabStorage.set(this.key, json);
      // Keys may come faster than games are played, and only the latest text matters.
      let isStale = false;
      this.queue = this.queue
        .then(() => (isStale ? undefined : this.play(scriptOfForm(JSON.parse(json) as Form))))
        .catch(
          ({ message }: Error) => void (this.caveats = [`It could not be played: ${message}`]),
        );
      return () => (isStale = true);
    });
  }

  reset(): void {
    this.form = structuredClone(this.start);
  }

  async download(): Promise<void> {
    await this.queue;
    const { latest } = this;
    if (latest) download({ name: "script.zip", bytes: zipOf(latest.script, latest.events) });
  }

  private async open(original: Original | null): Promise<void> {
    if (original) {
      const script = await this.analyst.ask("script", original.events);
      if (typeof script === "string") return void (this.caveats = [script]);
      // The input as it was typed is better, if it gives the game. That of a resumed run does not.
      const typed = formOf(script, original.stdin);
      const { events } = await this.analyst.ask("play", scriptOfForm(typed));
      const reach = firstDifference(original.events, events, 1) ?? Infinity;
      this.start = reach >= original.events.length ? typed : formOf(script);
      this.caveats = script.caveats;
    }
    const kept = tabStorage.get(this.key);
    this.form = kept ? (JSON.parse(kept) as Form) : structuredClone(this.start);
  }

  private async play(script: DraftScript): Promise<void> {
    const { events, run, fleetMessages } = await this.analyst.ask("play", script);
    const [before, now] = [this.latest, { script, events, menu: run.menu }];
    const story = await storyOf(events, "all", run);
    const changeSince = (outcome: Played | undefined): number | null => {
      const position = outcome ? firstChange(outcome, now) : null;
      return position === null ? null : Math.min(position, story.steps.at(-1)?.position ?? 0);
    };
    const said = story.steps.flatMap(({ isRefused, line, sentence, notes }) =>
      isRefused ? `${STDIN_FILE}:${line}: ${sentence}` : notes,
    );
    // Of play's messages, only this one names no file.
    const placed = said.map((message) => message.replace(/^Input ended/, `${STDIN_FILE}: $&`));
    this.messages = [...fleetMessages, ...placed];
    [this.latest, this.story, this.command] = [now, story, playCommand(script)];
    this.changed = changeSince(this.saved ?? before);
    this.wanted = changeSince(before) ?? this.wanted;
  }
}

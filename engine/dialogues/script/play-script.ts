import type { GameEvent } from "../../../machines/events.ts";
import { loadFleetWith } from "../../formats/fleet/read-fleet.ts";
import { Scanner } from "../../formats/scanner.ts";
import type { Opponent, ProgramSpec } from "../../players/opponent.ts";
import { Failure } from "../../text/failure.ts";
import { converse } from "../converse.ts";
import { textIo, type DialogueIo, type FleetFiles } from "../dialogue.ts";
import { setUpGame } from "../lineup.ts";
import { RunRecorder, type RunReport } from "../run-recorder.ts";
import { STDIN_FILE, type DraftScript } from "./draft-script.ts";

type Note = DialogueIo["note"];

export function bytesOf({ files }: DraftScript, file: string): Uint8Array {
  return new TextEncoder().encode(files.get(file));
}

export function fleetFilesOf(script: DraftScript, note: Note): FleetFiles {
  return {
    exists: (file) => script.files.has(file),
    load: (file) =>
      loadFleetWith((name) => bytesOf(script, name), script.options.rules, file, note),
  };
}

/** Plays a script in memory, through the code that `play` runs. `events` is empty if no game began. */
export async function playScript(
  script: DraftScript,
  openOpponent: (spec: ProgramSpec, note: Note) => Opponent | Promise<Opponent>,
): Promise<{ events: readonly GameEvent[]; run: RunReport }> {
  const input = new Scanner(STDIN_FILE, [bytesOf(script, STDIN_FILE)]);
  const recorder = new RunRecorder(input);
  const note: Note = (text) => recorder.note(text);
  const io = { ...textIo(input), note };
  let events: readonly GameEvent[] = [];
  try {
    const table = await setUpGame(io, fleetFilesOf(script, note), {
      ...script.options,
      tracer: (transition) => recorder.step(transition),
      onMenu: (menu) => recorder.watch(menu),
    });
    if (table) {
      const { game, spec } = table;
      events = game.events;
      recorder.logTo("game.jsonl", ".");
      const opponent = spec.kind === "human" ? null : await openOpponent(spec, note);
      await converse(io, { game, spec, opponent });
    }
    recorder.end(null);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    recorder.end(error.message);
  }
  return { events, run: recorder.report };
}

/** A script as the editor's boxes hold it, and as the files that it stands for. */

import { strToU8, zipSync } from "fflate";
import {
  playCommand,
  RANDOM_FLEET,
  ruleFiles,
  ruleSets,
  STDIN_FILE,
  USUAL_FLEET_FILES,
  writeLog,
  type DraftScript,
  type GameEvent,
  type LineupOptions,
  type Pair,
  type Player,
} from "../../engine/browser.ts";

/** What the user sees and changes. `options.files` names both fleets' boxes, full or empty. */
export interface Form {
  texts: Record<string, string>;
  options: { -readonly [Key in keyof LineupOptions]: LineupOptions[Key] } & { files: Pair<string> };
}

export const BLANK: Form = {
  texts: {},
  options: { rules: ruleSets.eecs183, files: USUAL_FLEET_FILES, seed: "1", smore: true },
};

export function formOf({ files, options }: DraftScript, stdin = files.get(STDIN_FILE) ?? ""): Form {
  const texts: Form["texts"] = { ...Object.fromEntries(files), [STDIN_FILE]: stdin };
  const boxOf = (player: Player): string => {
    const [file = RANDOM_FLEET, usual] = [options.files[player], USUAL_FLEET_FILES[player]];
    if (file !== RANDOM_FLEET) return file;
    if (!options.files.includes(usual)) texts[usual] = "";
    return usual;
  };
  return { texts, options: { ...options, files: [boxOf(0), boxOf(1)] } };
}

/** An empty box is no file, and an empty fleet is a random one. */
export function scriptOfForm({ texts, options }: Form): DraftScript {
  const written = Object.entries(texts).filter(([, text]) => text.trim() !== "");
  const files = new Map([[STDIN_FILE, ""], ...written, ...ruleFiles(options.rules)]);
  const fleet = (file: string): string => (files.has(file) ? file : RANDOM_FLEET);
  const fleets = [fleet(options.files[0]), fleet(options.files[1])] as const;
  return { files, options: { ...options, files: fleets, seed: options.seed || "1" } };
}

/** One archive, since a browser renames a second `stdin.txt` and the command would read the first. */
export function zipOf(script: DraftScript, events: readonly GameEvent[]): Uint8Array<ArrayBuffer> {
  const files = new Map([...script.files, ["command.txt", `${playCommand(script)}\n`]]);
  if (events.length > 0) files.set("game.jsonl", writeLog(events));
  const entries = [...files].map(([name, text]) => [name, strToU8(text)]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

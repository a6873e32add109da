import type { ProgramSpec } from "../players/opponent.ts";
import { formatPlayer, parsePlayer, type PlayerSpec } from "../players/player-spec.ts";

/** A player as the command line gives it: `PLAYER` or `NAME=PLAYER`. */
export interface Entry<Spec = ProgramSpec> {
  readonly name: string | null;
  readonly spec: Spec;
}

export interface Entrant {
  /** No other entrant has it. */
  readonly name: string;
  /** What `--traffic` calls it. */
  readonly label: string;
  readonly spec: ProgramSpec;
}

/** Text that is a player as it stands has no name, so `cmd:DEPTH=3 ./bot` is all command. */
export function parseEntry(text: string): Entry<PlayerSpec> | null {
  const unnamed = parsePlayer(text);
  if (unnamed) return { name: null, spec: unnamed };
  const equals = text.indexOf("=");
  const spec = parsePlayer(text.slice(equals + 1).trimStart());
  return spec && equals >= 0 ? { name: text.slice(0, equals).trim(), spec } : null;
}

/** A name that is taken already gets a number. */
export function entrantsOf(entries: readonly Entry[]): Entrant[] {
  const taken = new Set<string>();
  return entries.map(({ name: given, spec }, index) => {
    const wanted = given ?? formatPlayer(spec);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} #${number}`;
    taken.add(name);
    const numbered = entries.length > 1 ? `bot ${index + 1}` : "bot";
    return { name, label: given === null ? numbered : name, spec };
  });
}

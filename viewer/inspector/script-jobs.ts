/** What the script editor asks of the worker, where an opponent may think without holding up the keys. */

import {
  bytesOf,
  Failure,
  fleetFilesOf,
  levelOpponent,
  playableRules,
  playScript,
  readScript,
  scriptOf,
  scriptSeat,
  type DraftScript,
  type GameCreated,
  type GameEvent,
  type Opponent,
  type ProgramSpec,
} from "../../engine/browser.ts";

/** What `play` would say of each fleet file, whether or not the script gets as far as reading it. */
function checkFleets(script: DraftScript): string[] {
  const messages: string[] = [];
  const fleets = fleetFilesOf(script, (note) => messages.push(note));
  for (const file of script.options.files) {
    try {
      fleets.load(file);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      messages.push(error.message);
    }
  }
  return messages;
}

export const SCRIPT_JOBS = {
  /** A log's script, or why it can have none. */
  async script(events: readonly GameEvent[]) {
    const rules = playableRules(events[0] as GameCreated);
    return typeof rules === "string" ? rules : scriptOf(events, rules, { canRunBot: false });
  },

  async play(script: DraftScript) {
    const { rules } = script.options;
    async function open(spec: ProgramSpec, note: (text: string) => void): Promise<Opponent> {
      if (spec.kind === "bot") throw new RangeError("a page cannot run a bot");
      if (spec.kind !== "script") return levelOpponent(spec.kind, rules);
      const moves = await readScript(rules, spec.file, bytesOf(script, spec.file), note);
      return { seat: (player) => scriptSeat(spec.file, moves, player) };
    }
    return { ...(await playScript(script, open)), fleetMessages: checkFleets(script) };
  },
};

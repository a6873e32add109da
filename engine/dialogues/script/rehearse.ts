import type { GameEvent } from "../../../machines/events.ts";
import { readFleet } from "../../formats/fleet/read-fleet.ts";
import { Scanner } from "../../formats/scanner.ts";
import type { Move, Seat } from "../../game/loop.ts";
import { Failure } from "../../text/failure.ts";
import { converse } from "../converse.ts";
import type { FleetFiles } from "../dialogue.ts";
import { setUpGame } from "../lineup.ts";
import { textIo } from "../text-io.ts";
import { STDIN_FILE, type DraftScript } from "./draft-script.ts";
import { movesOf, turnsOf } from "./script-opponent.ts";

/**
 * Plays a script in memory, through the code that `play` runs, and gives the events that come of it.
 * An opponent who is not at stdin gives the answers in `logged`.
 */
export async function rehearse(
  { files, options }: DraftScript,
  logged: readonly GameEvent[],
): Promise<readonly GameEvent[]> {
  const { rules } = options;
  const io = textIo(new Scanner("stdin", [new TextEncoder().encode(files.get(STDIN_FILE))]));
  const fleetFiles: FleetFiles = {
    exists: (file) => files.has(file) || file === "random",
    load(file = "") {
      const fleet = files.has(file) ? readFleet(rules, files.get(file) ?? "") : undefined;
      if (fleet && "code" in fleet) throw new Failure("bad-input", fleet.message);
      return fleet?.ships;
    },
  };
  const moves = movesOf(rules, turnsOf(logged));
  const move = (): Move => {
    const next = moves.shift();
    if (next) return next;
    throw new Failure("input-ended", "the log has no more moves");
  };
  const placed = logged.find((event) => event.type === "fleet.placed" && event.player === 1);
  const seat: Seat = {
    move,
    place() {
      if (placed && "ships" in placed) return { type: "place", ships: placed.ships };
      const next = move();
      return next.type === "forfeit" ? next : { type: "place" };
    },
  };

  let events: readonly GameEvent[] = [];
  try {
    const table = await setUpGame(io, fleetFiles, options);
    if (!table) return [];
    events = table.game.events;
    const opponent = table.spec.kind === "human" ? null : { seat: () => seat };
    await converse(io, { ...table, opponent });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  return events;
}

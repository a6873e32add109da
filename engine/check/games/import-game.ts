/** From a printed game to the events of a log, as far as the rules bear it out. */

import { PLAYERS, type GameEvent, type Pair, type Ship } from "../../../machines/events.ts";
import { startGame } from "../../game/create-game.ts";
import type { GameFault } from "./referee/comparison.ts";
import { fitFleet } from "./referee/fit-fleet.ts";
import { referee } from "./referee/referee.ts";
import { eventsUpTo, Recording } from "./referee/reference.ts";
import { standIn } from "./referee/stand-in.ts";
import type { Transcript } from "./transcript.ts";

export interface KnownFleet {
  readonly file: string;
  readonly ships: readonly Ship[];
}

export interface Imported {
  readonly events: readonly GameEvent[];
  readonly contradiction: Pick<GameFault, "check" | "at" | "cause"> | undefined;
  readonly notes: readonly GameFault[];
}

/** A transcript may leave things out, or stop. Only what it does say can contradict the rules. */
function isOmission({ check, subject }: GameFault): boolean {
  return (
    ["stops", "grids-due", "board-unread"].includes(check) ||
    (check === "attack" && subject !== undefined)
  );
}

const NOTES: readonly GameFault["check"][] = ["repeat-mark", "winner-unread"];

export async function importGame(
  transcript: Transcript,
  known: Pair<KnownFleet | null>,
): Promise<Imported> {
  const { rules, players, first, moves, claims } = transcript;
  const [own = [], other = []] = PLAYERS.map(
    (one) => known[one]?.ships ?? fitFleet(rules, claims, one),
  );
  const recording = new Recording(moves[0].join("\n"));
  // The seed is fixed so that `diff` finds two imports of one text the same.
  const { created } = startGame({ rules, players, first, seed: "import" });
  const game = recording.place(created, [own, other]);
  await recording.play(game, standIn(moves[1]));

  const { faults, step } = referee({
    printed: transcript,
    reference: recording.finish(transcript.read),
    files: [known[0]?.file ?? null, known[1]?.file ?? null],
    isWordForWord: false,
    knowsInput: false,
  });
  const told = faults.filter((fault) => !isOmission(fault));
  const fault = told.find(({ check }) => !NOTES.includes(check));
  const contradiction = findUnaskedRandom(transcript, known) ?? fault;
  const last = contradiction === fault ? (fault?.step ?? step) : PLAYERS.length;
  return {
    events: eventsUpTo(game.events, last).map(withoutLine),
    contradiction,
    notes: told.filter(
      ({ check, at }) => NOTES.includes(check) && at < (contradiction?.at ?? Infinity),
    ),
  };
}

function findUnaskedRandom(
  { random, askedForFile, players }: Transcript,
  known: Pair<KnownFleet | null>,
): Imported["contradiction"] {
  for (const player of PLAYERS) {
    const [claim, fleet] = [random[player], known[player]];
    if (!claim || !fleet || !askedForFile[player]) continue;
    const cause = `a random fleet is made for ${players[player].name}, whose fleet was to come from ${fleet.file}`;
    return { check: "random-fleet", at: claim.start, cause };
  }
  return undefined;
}

/** The reference's stdin was made up, so its lines would mislead. */
function withoutLine(event: GameEvent): GameEvent {
  return "line" in event ? { ...event, line: undefined } : event;
}

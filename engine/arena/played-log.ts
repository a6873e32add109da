import { existsSync, renameSync } from "node:fs";
import type { GameEvent } from "../../machines/events.ts";
import { readLogFile } from "../store/read-file.ts";
import type { Fixture } from "./plan.ts";

/**
 * A game that an interrupted run has played already, or null. A log that is not the whole game, as
 * after a kill, is moved aside so that the game can be played again.
 */
export function readPlayed(
  { log, seed }: Fixture,
  note: (line: string) => void,
): readonly GameEvent[] | null {
  if (!log || !existsSync(log)) return null;
  const { events, fault } = readLogFile(log);
  const [created] = events;
  const isThisGame = created?.type === "game.created" && created.seed === seed;
  if (!fault && isThisGame && events.at(-1)?.type === "game.ended") return events;
  renameSync(log, `${log}.torn`);
  note(`${log}: it is cut short or damaged, so it is kept as .torn and its game is played again`);
  return null;
}

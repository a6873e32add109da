/** The `results` of `--json`: a row for each game. */

import { PLAYERS, type Player } from "../../machines/events.ts";
import { toJson } from "../text/quoting.ts";
import { dealtFile } from "./fleet-supply.ts";
import type { GameResult } from "./game-result.ts";
import { fixtureAt, nameOf, type Plan } from "./plan.ts";
import type { FinishedRun } from "./summary.ts";

const ROWS_AT_ONCE = 1000;

/** One line of JSON in pieces, since millions of rows are more than a string can hold. */
export function* jsonWithRows(summary: object, { plan, results }: FinishedRun): Generator<string> {
  yield `${toJson(summary).slice(0, -1)},"results":[`;
  for (let start = 0; start < results.length; start += ROWS_AT_ONCE) {
    const rows = results.slice(start, start + ROWS_AT_ONCE).map((result) => gameRow(plan, result));
    yield (start > 0 ? "," : "") + rows.map(toJson).join(",");
  }
  yield "]}\n";
}

function gameRow(plan: Plan, { index, winner, reason, rounds, shots }: GameResult): object {
  const fixture = fixtureAt(plan, index);
  const { entrants, first, seed } = fixture;
  const { fleets } = plan;
  const fileOf = (player: Player): string | undefined =>
    fleets && "files" in fleets ? dealtFile(fleets.files, fixture, player).name : undefined;
  const row = { game: index + 1, seed, reason, rounds };
  if (entrants[1] === null) return { ...row, shots: shots[0], fleet: fileOf(1) };
  const players = entrants.map((entrant) => nameOf(plan, entrant ?? -1));
  return {
    ...row,
    players,
    first: players[first],
    winner: winner === null ? null : players[winner],
    shots,
    fleets: fileOf(0) && PLAYERS.map(fileOf),
  };
}

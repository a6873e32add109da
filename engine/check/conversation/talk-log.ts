/** A conversation as a log, where our rules can hold it. */

import {
  otherPlayer,
  PLAYERS,
  type GameEvent,
  type Player,
  type RuleSet,
  type Square,
} from "../../../machines/events.ts";
import { isNumber } from "../../formats/printed/phrases.ts";
import { startGame } from "../../game/create-game.ts";
import { ruleSets } from "../../rules/presets.ts";
import { searchStandardFleet } from "../search-fleet.ts";
import { fleetClaimsOf } from "./hidden-fleet.ts";
import { watersOf } from "./judge-game.ts";
import type { Talk } from "./talk.ts";
import type { Wording } from "./wording.ts";

/** The shots that are told before `until`. A hidden fleet is replaced by one that fits them. */
export function logOf(wording: Wording, talk: Talk, until = Infinity): GameEvent[] | null {
  const { file, notation } = wording;
  if (file.opponent === "none" || talk.exchanges.length === 0 || talk.test.badMove) return null;
  const waters = watersOf(wording, talk);
  const fleets = PLAYERS.map((owner) => {
    const { shots = [], key = "says" } = waters[otherPlayer(owner)] ?? {};
    const claimed = fleetClaimsOf(
      wording,
      shots.filter(({ at, sunk }) => (sunk?.at ?? at) < until),
      file[key]?.sunk ? "sinkings" : "nothing",
    );
    return talk.test.fleets[owner] ?? searchStandardFleet(wording.rules, claimed);
  });
  const byComputer = ({ at, square }: { at: number; square?: Square }) => ({
    at,
    square,
    player: 1 as Player,
  });
  const shots = [
    ...talk.opening.computer.map(byComputer),
    ...talk.exchanges.flatMap(({ player, square, reply: { own, computer } }) => [
      ...(own?.result ? [{ at: own.at, square, player }] : []),
      ...computer.map(byComputer),
    ]),
  ].filter(({ at }) => at <= until);

  const labels = isNumber(notation.firstRow) ? "1A" : notation.firstColumn === "0" ? "A0" : "A1";
  const isHuman = file.opponent === "human";
  const players = [
    { name: isHuman ? "Player 1" : "Player", kind: "human" },
    { name: isHuman ? "Player 2" : "Computer", kind: isHuman ? "human" : "script" },
  ] as const;
  for (const turn of ["one-shot", "until-miss"] as const) {
    const { size, fleet, contact = "any" } = wording.rules;
    const rules: RuleSet = {
      ...ruleSets.classic,
      name: "course",
      size,
      fleet,
      contact,
      labels,
      turn,
      repeatedShot: "miss",
    };
    const game = startGame({ rules, players, first: shots[0]?.player ?? 0, seed: "check" });
    const isHeld =
      PLAYERS.every((player) => {
        const ships = fleets[player];
        return typeof ships === "object" && !game.submit({ type: "place", player, ships }).refusal;
      }) &&
      shots.every(
        ({ player, square }) =>
          game.state.outcome ?? (square && !game.submit({ type: "fire", player, square }).refusal),
      );
    if (isHeld) return game.events;
  }
  return null;
}

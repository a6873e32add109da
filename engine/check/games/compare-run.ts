/** Sets what a program printed for a case beside what it should have printed. */

import { PLAYERS, type Player, type Ship } from "../../../machines/events.ts";
import { USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import { claimsOf, withoutColors } from "../../formats/printed/claims.ts";
import { startGame } from "../../game/create-game.ts";
import { isOnBoard } from "../../rules/square.ts";
import { fleetOf, type Case } from "./case.ts";
import { inputsOf } from "./cases/inputs.ts";
import type { Comparison } from "./referee/comparison.ts";
import { fitFleet } from "./referee/fit-fleet.ts";
import { Recording, type Opening } from "./referee/reference.ts";
import { standIn } from "./referee/stand-in.ts";

export type RunComparison = Comparison & Pick<Opening, "menuSteps">;

export async function compareRun(test: Case, stdout: string): Promise<RunComparison> {
  const { course, rules, first } = test;
  const text = withoutColors(stdout.replace(/\r+\n/g, "\n"));
  const claims = course.read(text);
  const recording = new Recording(inputsOf(test).stdin);
  const { players, isPlayed, menu, menuSteps } = await course.open(recording, test, text);

  const { created } = startGame({ rules, players, first, seed: "check" }, undefined, menu);
  const fleet = (player: Player): readonly Ship[] =>
    fleetOf(test, player) ?? fitFleet(rules, claims, player);
  const game = recording.place(created, [fleet(0), fleet(1)]);
  if (isPlayed) {
    const shots = claimsOf(claims, "shot")
      .filter(({ player, square }) => player === 1 && isOnBoard(rules.size, square))
      .map(({ square }) => square);
    const isTyped = players[1].kind === "human";
    await recording.play(game, isTyped ? null : standIn(shots, !course.isWordForWord));
  }
  const [own = null, other = null] = PLAYERS.map(
    (one) => fleetOf(test, one) && USUAL_FLEET_FILES[one],
  );
  return {
    printed: { text, claims },
    reference: recording.finish(course.read),
    files: [own, other],
    isWordForWord: course.isWordForWord,
    knowsInput: true,
    menuSteps,
  };
}

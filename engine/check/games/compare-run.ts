/** Sets what a program printed for a case beside what it should have printed. */

import { PLAYERS, type Player, type Ship, type Square } from "../../../machines/events.ts";
import { USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import { asSeen, type Claim, type Invisible } from "../../formats/printed/claims.ts";
import { startGame } from "../../game/create-game.ts";
import { isOnBoard, isSameSquare } from "../../rules/square.ts";
import { fleetOf, type Case } from "./case.ts";
import { inputsOf } from "./cases/inputs.ts";
import type { Comparison } from "./referee/comparison.ts";
import { fitFleet } from "./referee/fit-fleet.ts";
import { Recording, type Opening } from "./referee/reference.ts";
import { standIn } from "./referee/stand-in.ts";

export type RunComparison = Comparison &
  Pick<Opening, "menuSteps"> & { readonly invisible: readonly Invisible[] };

export async function compareRun(test: Case, stdout: string): Promise<RunComparison> {
  const { course, rules, first } = test;
  const { text, invisible } = asSeen(stdout);
  const claims = course.read(text, test);
  const recording = new Recording(inputsOf(test).stdin);
  const { players, isPlayed, menu, menuSteps } = await course.open(recording, test, text);

  const { created } = startGame({ rules, players, first, seed: "check" }, undefined, menu);
  function fleet(player: Player): readonly Ship[] {
    const given = fleetOf(test, player);
    return given?.length ? given : fitFleet(rules, claims, player);
  }
  const game = recording.place(created, [fleet(0), fleet(1)]);
  if (isPlayed) {
    const shots = computerShots(claims).filter((square) => isOnBoard(rules.size, square));
    const isTyped = players[1].kind === "human";
    await recording.play(game, isTyped ? null : standIn(shots));
  }
  const [own = null, other = null] = PLAYERS.map(
    (one) => fleetOf(test, one) && USUAL_FLEET_FILES[one],
  );
  return {
    printed: { text, claims },
    reference: recording.finish((text) => course.read(text)),
    files: [own, other],
    isWordForWord: course.isWordForWord,
    knowsInput: true,
    menuSteps,
    invisible,
  };
}

/** Each once, though it may be told twice: by its result, and by the report of the attack. */
function computerShots(claims: readonly Claim[]): Square[] {
  const squares: Square[] = [];
  let last: Square | undefined;
  for (const claim of claims) {
    if (claim.kind === "shot" && claim.player === 1) {
      if (!last || !isSameSquare(last, claim.square)) squares.push((last = claim.square));
    } else if (claim.kind === "attack" && !last) squares.push(claim.square);
    else if (claim.kind !== "sinking") last = undefined;
  }
  return squares;
}

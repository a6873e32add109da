/** Sets what a program printed for a case beside what it should have printed. */

import {
  PLAYERS,
  type Pair,
  type Player,
  type PlayerInfo,
  type Ship,
} from "../../machines/events.ts";
import type { FleetFiles } from "../dialogues/dialogue.ts";
import { CPU_NAME, Menu, USUAL_FLEET_FILES } from "../dialogues/eecs183-menu.ts";
import { claimsOf, withoutColors, type Claim } from "../formats/printed/claims.ts";
import { findTestMenu, readEecs183 } from "../formats/printed/eecs183-claims.ts";
import { readUmbc } from "../formats/printed/umbc-claims.ts";
import { startGame } from "../game/create-game.ts";
import type { Transition } from "../game/trace.ts";
import { isOnBoard } from "../rules/square.ts";
import { fleetOf, hasMenu, NAME, type Case } from "./cases/case.ts";
import { inputsOf } from "./cases/inputs.ts";
import { fitFleet } from "./referee/fit-fleet.ts";
import { Recording } from "./referee/reference.ts";
import type { Hearing } from "./referee/scene.ts";
import { standIn } from "./referee/stand-in.ts";

export interface RunHearing extends Hearing {
  /** Each step of the menu, and how much the reference had printed before it. */
  readonly menuSteps: readonly { readonly at: number; readonly transition: Transition }[];
}

const SEED = "check";

/** `opening` is as for `inputsOf`. */
export async function hearRun(
  test: Case,
  opening: string | null,
  stdout: string,
): Promise<RunHearing> {
  const { rules } = test;
  const text = withoutColors(stdout.replace(/\r+\n/g, "\n"));
  const from = opening === null ? 0 : (findTestMenu(text)?.end ?? 0);
  const read = (text: string): Claim[] =>
    hasMenu(rules) ? readEecs183(rules, text, NAME, from) : readUmbc(rules, text);
  const claims = read(text);

  // The test menu is the program's own affair, so the reference takes it over as it was printed.
  const recording = new Recording(inputsOf(test, opening === null ? null : "").stdin);
  recording.text = text.slice(0, from);
  const menuSteps: RunHearing["menuSteps"][number][] = [];
  const menu = hasMenu(rules)
    ? new Menu(recording.io, claimsOf(claims, "not-offered").length === 0, (transition) =>
        menuSteps.push({ at: recording.text.length, transition }),
      )
    : null;
  const choice = menu ? await recording.attempt(() => answerMenu(menu, test)) : test.opponent;

  const kind = choice === "emulation" || !choice ? "human" : choice;
  const players: Pair<PlayerInfo> = [
    { name: menu ? NAME : "Player", kind: "human" },
    { name: menu ? CPU_NAME : "Computer", kind },
  ];
  const { created } = startGame(
    { rules, players, first: test.first, seed: SEED },
    undefined,
    menu?.record,
  );
  const fleet = (player: Player): readonly Ship[] =>
    fleetOf(test, player) ?? fitFleet(rules, claims, player);
  const game = recording.place(created, [fleet(0), fleet(1)]);
  if (choice) {
    menu?.announce(choice, kind);
    const shots = claimsOf(claims, "shot")
      .filter(({ player, square }) => player === 1 && isOnBoard(rules.size, square))
      .map(({ square }) => square);
    await recording.play(game, kind === "human" ? null : standIn(shots, !menu));
  }
  const [own = null, other = null] = PLAYERS.map(
    (one) => fleetOf(test, one) && USUAL_FLEET_FILES[one],
  );
  return {
    printed: { text, claims },
    reference: recording.finish(read),
    files: [own, other],
    isWordForWord: menu !== null,
    knowsInput: true,
    menuSteps,
  };
}

async function answerMenu(menu: Menu, test: Case): ReturnType<Menu["askChoice"]> {
  const fileNamed = (name: string | undefined) =>
    test.files[name === USUAL_FLEET_FILES[0] ? 0 : 1] ?? undefined;
  const files: FleetFiles = {
    exists: (name) => fileNamed(name) !== undefined,
    load: (name) => fileNamed(name)?.ships,
  };
  await menu.askName();
  await menu.askFleets(files, [undefined, undefined]);
  return menu.askChoice();
}

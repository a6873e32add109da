/** The admiral's table in docs/analysis.md. It takes about a quarter of an hour. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { FLEET_FAMILIES } from "../../engine/analysis/families.ts";
import { writeList } from "../../engine/formats/fleet/list.ts";
import { chooseFleet, chooseShot, createGame, ruleSets } from "../../engine/index.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { squareAt, squareIndex } from "../../engine/rules/square.ts";
import { CLI, inTemporaryFolder, node, report } from "./measure.ts";
import { Sparring } from "./sparring.ts";

/** Nothing is tuned on `report`. Tune with another seed in STRENGTH_SEED. */
const SEED = process.env.STRENGTH_SEED ?? "report";
const GAMES = { family: 1000, hidden: 600, match: 400 };
const REACH = { uniform: 45.3, edges: 33, corners: 33, other: 46.8 };
const rules = ruleSets.classic;

function arena(...words) {
  const args = [CLI, "arena", ...words, "--rules", "classic", "--seed", SEED, "--json"];
  return JSON.parse(node(args).stdout).players[0];
}

function reportShots(label, { adjusted, ...plain }, target) {
  const { meanShots, standardError } = adjusted?.games > 0 ? adjusted : plain;
  report(label, meanShots, "shots", { ...target, detail: `± ${standardError.toFixed(2)}` });
}

function reportWins(label, wins, atLeast) {
  const share = wins / GAMES.match;
  const error = Math.sqrt((share * (1 - share)) / GAMES.match);
  report(label, 100 * share, "%", { atLeast, detail: `± ${(100 * error).toFixed(1)}` });
}

function winsAgainstSparring() {
  const partner = new Sparring(rules, seededRandom(SEED, "sparring").below);
  const earlier = [];
  let wins = 0;
  for (let index = 0; index < GAMES.match; index++) {
    const seed = `${SEED} ${index}`;
    const game = createGame({ rules, seed, first: index % 2 });
    const ends = (ship) => ({ start: squareAt(10, ship[0]), end: squareAt(10, ship.at(-1)) });
    game.submit({
      type: "place",
      player: 0,
      ships: chooseFleet("admiral", rules, seed, 0, earlier),
    });
    game.submit({ type: "place", player: 1, ships: partner.place().map(ends) });
    const shots = [[], []];
    for (let player; (player = game.state.turn) !== null;) {
      const square =
        player === 0
          ? chooseShot("admiral", game.viewFor(0), seed, earlier)
          : squareAt(10, partner.fire(shots[1]));
      const [{ result, length }] = game.submit({ type: "fire", player, square }).events;
      shots[player].push({ at: squareIndex(10, square), result, length });
    }
    partner.learn(shots[1], shots[0]);
    earlier.push(game.viewFor(0));
    if (game.state.outcome.winner === 0) wins++;
  }
  return wins;
}

export default async function strength() {
  for (const family of FLEET_FAMILIES) {
    const result = arena("admiral", "--fleets", family, "--games", String(GAMES.family));
    reportShots(`the admiral against ${family} fleets`, result, {
      atMost: REACH[family] ?? REACH.other,
    });
  }
  const hidden = await inTemporaryFolder((folder) => {
    for (let index = 0; index < GAMES.hidden; index++) {
      const ships = chooseFleet("admiral", rules, `${SEED} ${index}`, 0);
      writeFileSync(join(folder, `${index}.txt`), writeList(rules, ships));
    }
    return arena("expert", "--fleets", folder, "--games", String(GAMES.hidden));
  });
  reportShots("the expert against the admiral's fleets", hidden, { atLeast: 47 });
  const { wins } = arena("admiral", "expert", "--games", String(GAMES.match));
  reportWins("wins in a match against the expert", wins, 68);
  reportWins("wins in a match against the sparring bot", winsAgainstSparring(), 60);
}

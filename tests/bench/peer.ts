import { deepStrictEqual } from "node:assert";
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createGame, readLog, ruleSets, writeLog } from "../../engine/index.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { squareIndex } from "../../engine/rules/square.ts";
import { playedGame } from "../support/games.ts";
import { median, milliseconds, report } from "./measure.ts";

const FOLDER = resolve("tests/bench/peer");
const GAMES = 40;
const MOVES = 100;
const RUNS = 15;

const rules = ruleSets.classic;
const indexOf = (square) => squareIndex(rules.size, square);
const marksOf = ({ boards }) => boards.map(({ marks, sunk }) => ({ marks, sunk }));

function loadPeer() {
  if (!existsSync(`${FOLDER}/node_modules`)) {
    execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel error", { cwd: FOLDER });
  }
  return createRequire(`${FOLDER}/`)("./battleship.cjs");
}

/** Seeded games of at least `MOVES` shots, as each engine takes them. */
function seededGames() {
  const games = [];
  for (let seed = 0; games.length < GAMES; seed++) {
    const { events, state } = playedGame({ rules, seed: `peer ${seed}` });
    const shots = events.filter(({ type }) => type === "shot.fired");
    const fleets = state.boards.map(({ ships }) => ships);
    if (shots.length < MOVES) continue;
    const peerFleets = fleets.map((ships) => ships.map((ship) => shipSquares(ship).map(indexOf)));
    games.push({
      events,
      fleets,
      shots,
      peerFleets,
      peerShots: shots.map(({ square }) => indexOf(square)),
    });
  }
  return games;
}

function play({ fleets, shots }) {
  const game = createGame({ rules, seed: "peer" });
  fleets.forEach((ships, player) => game.submit({ type: "place", player, ships }));
  for (const { player, square } of shots) game.submit({ type: "fire", player, square });
  return game.state;
}

/** The median milliseconds of each over all inputs, once they agree on every board. They take turns. */
function race(inputs, ours, theirs) {
  for (const input of inputs) deepStrictEqual(marksOf(ours(input)), marksOf(theirs(input).G));
  const runs = Array.from({ length: RUNS }, () =>
    [ours, theirs].map((work) => milliseconds(() => inputs.forEach(work))),
  );
  return [0, 1].map((side) => median(runs.map((times) => times[side])));
}

/** The library's public functions beside boardgame.io's. */
export default function peer() {
  const peer = loadPeer();
  const games = seededGames();
  const moves = games.reduce((sum, { shots }) => sum + shots.length, 0);
  const perSecond = (time) => Math.round((1000 * moves) / time).toLocaleString("en");
  const unit = "× boardgame.io";

  const playing = race(games, play, ({ peerFleets, peerShots }) =>
    peer.play(peerFleets, peerShots),
  );
  report("moves a second, the log kept in memory", playing[1] / playing[0], unit, {
    atLeast: 5.5,
    detail: playing.map(perSecond).join(" against "),
  });

  const logs = games.map(({ events, peerFleets, peerShots }) => ({
    ours: writeLog(events.slice(0, 3 + MOVES)),
    theirs: JSON.stringify(peer.play(peerFleets, peerShots.slice(0, MOVES)).log),
  }));
  const reading = race(
    logs,
    ({ ours }) => readLog(ours).states.at(-1),
    ({ theirs }) => peer.replay(theirs),
  );
  report(`from a log's text to the state at move ${MOVES}`, reading[1] / reading[0], unit, {
    atLeast: 5.5,
    detail: reading.map((time) => `${(time / GAMES).toFixed(2)} ms`).join(" against "),
  });
}

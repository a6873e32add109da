import { expect, test } from "vitest";
import { traceLines, traceLog } from "../../engine/formats/trace-lines.ts";
import { startGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { fire, place } from "../support/stories.ts";

const PLACED = [place(0, "A1-A2"), place(1, "B1-B2")];
const MOVES = [
  fire(0, "9A", { line: 5 }),
  fire(0, "2A"),
  fire(1, "8H"),
  fire(0, "2A"),
  fire(1, "8G"),
];
const WON = [...PLACED, ...MOVES, fire(0, "2B")];

function traceOf(commands, words) {
  const menu = words && { smore: false, words: words.map((word, at) => ({ word, line: at + 1 })) };
  const game = startGame({ rules: ruleSets.eecs183 }, undefined, menu);
  for (const command of commands) game.submit(command);
  const lines = [];
  traceLog(game.events, (line) => lines.push(line));
  return lines;
}

test("a saved game's trace has the menu's lines and then the game's", () => {
  expect(traceOf(WON, ["Kim", "y", "y", "2", "3"]).join("\n")).toMatchInlineSnapshot(`
    "[menu] word.entered "Kim" (stdin:1) | name -> humanFleet | actions: keepName
    [menu] word.entered "y" (stdin:2) | humanFleet -> cpuFleet | guards: isYesOrNo=true | actions: keepAnswer
    [menu] word.entered "y" (stdin:3) | cpuFleet -> choosing.firstTry | guards: isYesOrNo=true | actions: keepAnswer
    [menu] word.entered "2" (stdin:4) | choosing.firstTry -> choosing.underConstruction | guards: choseEasy=false choseMediumOnOffer=false choseMedium=true
    [menu] word.entered "3" (stdin:5) | choosing.underConstruction -> playing.emulation | guards: choseEasy=false choseMediumOnOffer=false choseMedium=false choseEmulation=true
    [game] #0 game.created eecs183, player 0 first | setup.new -> setup.fleets.player0.placing+setup.fleets.player1.placing | actions: adoptRules
    [game] #1 fleet.placed player 0 lengths 2 | setup.fleets.player0.placing+setup.fleets.player1.placing -> setup.fleets.player0.placed+setup.fleets.player1.placing | checks: illegal-fleet=pass | guards: isPlayer0=true isPlayer1=false | actions: countFleet
    [game] #2 fleet.placed player 1 lengths 2 | setup.fleets.player0.placed+setup.fleets.player1.placing -> turns.player0 | checks: illegal-fleet=pass | guards: isPlayer1=true player0MovesFirst=true | actions: countFleet
    [game] #3 move.refused player 0 "9A" off-board (stdin:5) | turns.player0 -> turns.player0 | checks: not-a-square=pass off-board=FAIL | guards: isPlayer0=true isUnderRefusalLimit=true | actions: countRefusal
    [game] #4 shot.fired player 0 (2,A) hit | turns.player0 -> turns.player1 | checks: not-a-square=pass off-board=pass already-shot=pass | guards: sinksLastShip=false hitShootsAgain=false salvoHasShotsLeft=false endsLastRound=false isPlayer0=true | actions: countShot
    [game] #5 shot.fired player 1 (8,H) miss | turns.player1 -> turns.player0 | checks: not-a-square=pass off-board=pass already-shot=pass | guards: sinksLastShip=false hitShootsAgain=false salvoHasShotsLeft=false endsLastRound=false isPlayer1=true | actions: countShot
    [game] #6 shot.fired player 0 (2,A) miss (a repeated shot) | turns.player0 -> turns.player1 | checks: not-a-square=pass off-board=pass already-shot=allowed | guards: sinksLastShip=false hitShootsAgain=false salvoHasShotsLeft=false endsLastRound=false isPlayer0=true | actions: countShot
    [game] #7 shot.fired player 1 (8,G) miss | turns.player1 -> turns.player0 | checks: not-a-square=pass off-board=pass already-shot=pass | guards: sinksLastShip=false hitShootsAgain=false salvoHasShotsLeft=false endsLastRound=false isPlayer1=true | actions: countShot
    [game] #8 shot.fired player 0 (2,B) sunk a Destroyer | turns.player0 -> decided | checks: not-a-square=pass off-board=pass already-shot=pass | guards: sinksLastShip=true isPlayer0=true | actions: countShot declareWin
    [game] #9 game.ended winner 0 fleet-sunk round 3 | decided -> over | guards: matchesOutcome=true
    [menu] game.finished | playing.emulation -> done"
  `);
});

test("the menu is finished only by a game that it started, and that is over", () => {
  const menuLines = (...story) => traceOf(...story).filter((line) => line.startsWith("[menu]"));
  expect(menuLines(WON)).toEqual([]);
  expect(menuLines(PLACED, ["Kim", "y", "y", "3"])).toHaveLength(4);
  expect(menuLines(WON, ["Kim", "y", "y"])).toHaveLength(3);
  expect(menuLines(WON, ["Kim", "x", "y", "3"])).toHaveLength(2);
});

test("an event that is not taken says so", () => {
  const lines = [];
  const game = startGame(
    { rules: ruleSets.eecs183 },
    traceLines((line) => lines.push(line)),
  );
  for (const command of [...PLACED, fire(1, "1A")]) game.submit(command);
  expect(lines.at(-1)).toMatch(/^\[game\] #3 .* \| turns.player0 -> not taken \| /);
});

test("an empty log has an empty trace", () => {
  const lines = [];
  traceLog([], (line) => lines.push(line));
  expect(lines).toEqual([]);
});

test("a menu that offered the medium opponent offers it in the trace too", () => {
  const words = ["Kim", "y", "y", "2"].map((word) => ({ word, line: 1 }));
  const { events } = startGame({ rules: ruleSets.eecs183 }, undefined, { smore: true, words });
  const lines = [];
  traceLog(events, (line) => lines.push(line));
  expect(lines[3]).toContain("choosing.firstTry -> playing.medium");
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkFunctions } from "../../../engine/check/source/functions.ts";
import { findOverruns } from "../../../engine/check/source/overruns.ts";
import { run, scratch } from "../../support/run.ts";
import { buildFolder, runWith } from "./run.ts";
import { hasCompiler, STAND_IN, STAND_IN_FILES } from "./stand-in.ts";

/** First the specification's "Bugs To Expose", but for the one that needs older headers. */
const BLAME = {
  POSITION_DEFAULT_CONSTRUCTOR: "Position::Position()",
  POSITION_NON_DEFAULT_CONSTRUCTOR_1: "Position::Position(int, int)",
  POSITION_NON_DEFAULT_CONSTRUCTOR_2: "Position::Position(char, char)",
  POSITION_READ: "Position::read",
  SHIP_DEFAULT_CONSTRUCTOR: "Ship::Ship()",
  SHIP_NON_DEFAULT_CONSTRUCTOR: "Ship::Ship(Position, Position)",
  SHIP_HAS_POSITION: "Ship::has_position",
  SHIP_HIT: "Ship::hit",
  PLAYER_DEFAULT_CONSTRUCTOR: "Player::Player()",
  PLAYER_NON_DEFAULT_CONSTRUCTOR: "Player::Player(string)",
  PLAYER_ADD_SHIP_1: "Player::add_ship",
  PLAYER_ADD_SHIP_2: "Player::add_ship",
  PLAYER_ADD_SHIP_3: "Player::add_ship",
  PLAYER_ATTACK_1: "Player::attack",
  PLAYER_ATTACK_2: "Player::attack",
  PLAYER_LOAD_GRID_FILE: "Player::load_grid_file",
  GAME_NON_DEFAULT_CONSTRUCTOR: "Game::Game(Player, string, Player, string)",
  GAME_GETTERS: "Game::get_p2",
  GAME_CHECK_VALID_MOVE: "Game::check_valid_move",
  POSITION_RANGE: "Position::check_range",
  POSITION_GET_ROW: "Position::get_row",
  POSITION_READ_THROWS: "Position::read",
  SHIP_NEVER_SINKS: "Ship::has_sunk",
  SHIP_CRASHES: "Ship::has_position",
  SHIP_NAME: "Player::announce_ship_sunk",
  SILENT_REPEAT: "Player::attack",
  LOAD_LOOPS: "Player::load_grid_file",
};

const GAME = {
  args: [],
  stdin: "Kim y y 7 3 12B 9A 1a 4D 1A 2B 1B 2C 8H 5E 7H 5F 6H\n".replaceAll(" ", "\n"),
  files: { "grid1.txt": "2B 2C\n(5,E) (5,H)\n", "grid2.txt": "1A 1B\n8H 6H\n" },
};

const named = (results, state) => results.filter((f) => f.state === state).map((f) => f.name);
const lineOf = (file, text) =>
  STAND_IN_FILES[file].split("\n").findIndex((line) => line.includes(text)) + 1;

describe.skipIf(!hasCompiler)("a folder's functions", () => {
  let built;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "battleship-"));
    built = await buildFolder(STAND_IN, { scratch: folder });
    return () => rmSync(folder, { recursive: true, force: true });
  });
  const check = async (bug) => (await checkFunctions(built, runWith(bug))).results;
  const wrong = async (bug) => (await check(bug)).find(({ state }) => state === "wrong");

  test("the stand-in plays word for word as play does", async () => {
    const ours = await run(["play"], { input: GAME.stdin, cwd: scratch(GAME.files) });
    expect(ours.stdout).toContain("winner is Kim in 6 rounds");
    expect((await runWith()(built.game, GAME)).stdout).toBe(ours.stdout);
  });

  test("a random game is the same on every run", async () => {
    const play = () => runWith()(built.game, { stdin: "Kim\nn\nn\n1\n1A\n2B\n3C\n" });
    const first = await play();
    expect(first.stdout).toContain("You received an attack");
    expect([built.isPinned, await play()]).toEqual([true, first]);
  });

  test.each(["", "SPACED_POSITION DEBUG_LINE"])("are all right with the habits %j", async (bug) => {
    const others = (await check(bug)).filter(({ state }) => state !== "right");
    expect(others).toMatchObject([{ name: "Player::position_not_hit", state: "open" }]);
  });

  test.each(Object.entries(BLAME))("%s is blamed on %s alone", async (bug, name) => {
    expect(named(await check(bug), "wrong")).toEqual([name]);
  });

  test("a finding has the call, and explains no game where no game can show it", async () => {
    expect(await wrong("POSITION_NON_DEFAULT_CONSTRUCTOR_2")).toMatchObject({
      fault: {
        message: "Position('9', 'A') has row 0; a row past the edge must become 7",
        expected: "row 7",
        got: "row 0",
        isWording: false,
      },
      explains: [],
    });
  });

  test("a member that is never set is said to be unset", async () => {
    expect((await wrong("POSITION_DEFAULT_CONSTRUCTOR")).fault.got).toBe("row unset");
  });

  test("a wrong word is wording, and a missing result is not", async () => {
    expect((await wrong("SHIP_NAME")).fault.isWording).toBe(true);
    expect((await wrong("SILENT_REPEAT")).fault.isWording).toBe(false);
  });

  test("a bug hides only what it reaches, and is named as the cause", async () => {
    const results = await check("SHIP_NEVER_SINKS GAME_CHECK_VALID_MOVE");
    expect(named(results, "wrong")).toEqual(["Ship::has_sunk", "Game::check_valid_move"]);
    expect(results.filter(({ state }) => state === "hidden")).toMatchObject([
      { name: "Player::attack", hiddenBy: "Ship::has_sunk" },
    ]);
  });

  test("a crash for one ship leaves the functions above it judged on the others", async () => {
    const results = await check("SHIP_CRASHES");
    expect(results.find(({ state }) => state === "wrong").explains).toEqual(["crash"]);
    expect(named(results, "right")).toEqual(
      expect.arrayContaining(["Player::add_ship", "Player::load_grid_file", "Game::get_move"]),
    );
  });

  test("the same slip in two functions is two findings", async () => {
    const results = await check("POSITION_NON_DEFAULT_CONSTRUCTOR_2 POSITION_READ");
    expect(named(results, "wrong")).toEqual(["Position::Position(char, char)", "Position::read"]);
  });

  test.runIf(process.platform === "linux")("an overrun and a leak are noted by line", async () => {
    const bugs = ["", "OVERRUN", "OVERRUN", "LEAK"];
    const inputs = bugs.map(() => GAME);
    const next = (command, game) => runWith(bugs.shift())(command, game);
    expect(await findOverruns(built, inputs, next, { leaks: true })).toEqual([
      {
        file: "Player.cpp",
        line: lineOf("Player.cpp", '"OVERRUN"'),
        message: "an index is outside its string or container",
      },
      {
        file: "Player.cpp",
        line: lineOf("Player.cpp", '"LEAK"'),
        message: "memory that is allocated here is never freed",
      },
    ]);
  });

  test("older headers add position_not_hit, and leave a repeated shot open", async () => {
    const header = STAND_IN_FILES["Player.h"].replace(
      "destroyed()",
      "$&, position_not_hit(Position)",
    );
    const files = Object.entries({ ...STAND_IN_FILES, "Player.h": `#define OLDER\n${header}` });
    const renamed = files.map(([name, text]) => [name, text.replaceAll("guess_", "opponent_")]);
    const older = await buildFolder(scratch(Object.fromEntries(renamed)));
    const bugs = "SILENT_REPEAT PLAYER_POSITION_NOT_HIT";
    const { results, notes } = await checkFunctions(older, runWith(bugs));
    expect(named(results, "wrong")).toEqual(["Player::position_not_hit"]);
    expect(results.map(({ name }) => name)).toEqual((await check()).map(({ name }) => name));
    expect(notes).toEqual([expect.stringContaining("older term")]);
  });
});

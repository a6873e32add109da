import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame, ruleSets } from "../../engine/index.ts";
import { gameMachine } from "../../machines/game.ts";
import { attemptsAt } from "../../viewer/inspector/attempts.ts";
import { boardChanges, contextChanges } from "../../viewer/inspector/changes.ts";
import { filterSteps, placeOf } from "../../viewer/inspector/filter.ts";
import { layOut } from "../../viewer/inspector/lay-out.ts";
import { StepTracer } from "../../viewer/inspector/steps.ts";
import { shortGame } from "../inspect/short-game.ts";

const chart = await layOut(gameMachine);
const game = shortGame();
const trace = (events) => new StepTracer().trace(events);
const steps = trace(game.events);

describe("tracing", () => {
  test("a log that grows is traced once, to the same steps", () => {
    const tracer = new StepTracer();
    const early = tracer.trace(game.events.slice(0, 5));
    const late = tracer.trace(game.events);
    expect(early).toHaveLength(5);
    expect(late[4]).toBe(early[4]);
    expect(late.map(({ text }) => text)).toEqual(steps.map(({ text }) => text));
  });

  test("another log, or a shorter one, starts afresh", () => {
    const tracer = new StepTracer();
    tracer.trace(game.events);
    expect(tracer.trace(game.events.slice(0, 4))).toHaveLength(4);
    expect(tracer.trace(shortGame({ typo: "oops" }).events)[3].summary).toContain("oops");
    expect(tracer.trace([])).toEqual([]);
  });

  test("it stops before an event that breaks the rules, and recovers", () => {
    const tracer = new StepTracer();
    const lie = game.events.with(4, { ...game.events[4], result: "miss" });
    expect(tracer.trace(lie)).toHaveLength(4);
    expect(tracer.trace(game.events)).toHaveLength(10);
  });
});

describe("the arrows tried", () => {
  const tried = (step) =>
    attemptsAt(chart, steps[step]).map(({ arrow, result, guards }) =>
      [arrow.target, result, ...guards.map(({ name, passed }) => `${name}=${passed}`)].join(" "),
    );

  test("a plain shot says why it did not end the game", () => {
    expect(tried(4)).toEqual([
      "decided blocked sinksLastShip=false isPlayer0=null",
      " blocked hitShootsAgain=false isPlayer0=null",
      " blocked salvoHasShotsLeft=false isPlayer0=null",
      "decided blocked endsLastRound=false isPlayer0=null",
      "turns.player1 taken isPlayer0=true",
    ]);
  });

  test("the arrows after the one taken are never asked", () => {
    expect(tried(8)).toEqual([
      "decided taken sinksLastShip=true isPlayer0=true",
      " skipped hitShootsAgain=null isPlayer0=null",
      " skipped salvoHasShotsLeft=null isPlayer0=null",
      "decided skipped endsLastRound=null isPlayer0=null",
      "turns.player1 skipped isPlayer0=null",
    ]);
  });

  test("in any game, each verdict and each arrow of the trace is shown once, in order", () => {
    const player = fc.constantFrom(0, 1);
    const move = fc.oneof(
      { weight: 9, arbitrary: fc.record({ row: fc.nat(10), col: fc.nat(10) }) },
      fc.constant("resign"),
    );
    const rules = fc.constantFrom(...Object.values(ruleSets));
    fc.assert(
      fc.property(rules, player, player, fc.array(move), (rules, first, placer, moves) => {
        const played = createGame({ rules: { ...rules, maxRounds: 3 }, first, seed: "any" });
        for (const player of [placer, 1 - placer]) played.submit({ type: "place", player });
        for (const square of moves) {
          const player = played.state.turn ?? 0;
          played.submit(
            square === "resign" ? { type: "forfeit", player } : { type: "fire", player, square },
          );
        }
        for (const step of trace(played.events)) {
          const attempts = attemptsAt(chart, step);
          const ran = attempts.flatMap(({ guards }) => guards).filter((g) => g.passed !== null);
          const taken = attempts.filter(({ result }) => result === "taken");
          expect(ran).toEqual(step.transition.guards);
          expect(taken.map(({ arrow }) => arrow.id)).toEqual(step.arrows);
        }
      }),
    );
  });
});

describe("what changed", () => {
  test("a sinking changes the count afloat, the square and the ships sunk", () => {
    expect(contextChanges(steps[8])).toContainEqual({
      name: "afloat",
      before: "[1, 1]",
      after: "[1, 0]",
    });
    expect(boardChanges(steps[8])).toEqual([
      { name: "board 1 (3,G)", before: "ship", after: "hit" },
      { name: "board 1 sunk", before: "none", after: "Destroyer" },
    ]);
  });

  test("a refused move and a repeated shot leave the boards alone", () => {
    expect([...boardChanges(steps[3]), ...boardChanges(steps[6])]).toEqual([]);
  });

  test("a player's view shows only their own ships", () => {
    const seen = trace(game.viewFor(0));
    expect(boardChanges(seen[1])[0].after).toBe("(1,A)-(1,B)");
    expect(boardChanges(seen[2])[0].after).toBe("[2]");
    expect(boardChanges(seen[4])[0].before).toBe("unknown");
  });
});

describe("filters", () => {
  const find = (filter, among = steps) =>
    filterSteps(among, { query: "", part: null, square: null, ...filter }).map((s) => s.event.seq);

  test.each([
    ["off-board", [3]],
    ["stdin:7", [3]],
    ["SINKSLASTSHIP=true", [8]],
    ["shot.fired player 1", [5, 7]],
    ["shot.fired -miss", [4, 7, 8]],
    ["(3,F)", [4, 6]],
    ["3F", [4, 6]],
    ["declareWin", [8]],
    ["[.*", []],
  ])("searching for %s", (query, expected) => expect(find({ query })).toEqual(expected));

  test("a state lists the steps into, out of and within it", () => {
    const state = (path) => ({ part: chart.states.find((state) => state.path === path) });
    expect(find(state("setup"))).toEqual([0, 1, 2]);
    expect(find(state("decided"))).toEqual([8, 9]);
  });

  test("an arrow lists the steps that took it", () => {
    expect(find({ part: chart.arrows.find(({ id }) => id === steps[5].arrows[0]) })).toEqual([
      5, 7,
    ]);
  });

  test("a square lists its ship's placing and sinking, and every move aimed at it", () => {
    const square = { row: 2, col: 5 };
    expect(find({ square: { board: 1, square } })).toEqual([2, 4, 6, 8]);
    expect(find({ square: { board: 0, square } })).toEqual([]);
    const strict = shortGame({ rules: { ...ruleSets.eecs183, repeatedShot: "refused" } });
    expect(strict.events[6].reason).toBe("already-shot");
    expect(find({ square: { board: 1, square } }, trace(strict.events))).toContain(6);
  });

  test("a step's place in a filtered list is that of the next one listed", () => {
    const listed = [steps[2], steps[5]];
    expect([0, 2, 3, 5, 6].map((seq) => placeOf(listed, seq))).toEqual([0, 0, 1, 1, 2]);
  });
});

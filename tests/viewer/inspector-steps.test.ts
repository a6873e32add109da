import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame, ruleSets } from "../../engine/index.ts";
import { attemptsAt, isRuledOut } from "../../viewer/inspector/attempts.ts";
import { boardChanges, contextChanges } from "../../viewer/inspector/changes.ts";
import { CHARTS } from "../../viewer/inspector/charts.ts";
import { factsOf } from "../../viewer/inspector/facts.ts";
import { stepsOf } from "../../viewer/inspector/steps.ts";
import { shortGame } from "../inspect/short-game.ts";

const game = shortGame();
const trace = (events, side = "all") => stepsOf(events, side, null);
const steps = await trace(game.events);

test("tracing stops before an event that breaks the rules", async () => {
  const lie = game.events.with(4, { ...game.events[4], result: "miss" });
  expect(await trace(lie)).toHaveLength(4);
});

describe("the arrows tried", () => {
  const tried = (step) =>
    attemptsAt(CHARTS.game, steps[step]).map(({ arrow, result, guards }) =>
      [arrow.target, result, ...guards.map(({ name, passed }) => `${name}=${passed}`)].join(" "),
    );

  test("a plain shot says why it did not end the game or keep the turn", () => {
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

  test("in any game, each verdict and arrow of the trace is shown once, in order, and none is faint", () => {
    const player = fc.constantFrom(0, 1);
    const move = fc.oneof(
      { weight: 9, arbitrary: fc.record({ row: fc.nat(10), col: fc.nat(10) }) },
      fc.constant("resign"),
    );
    const rules = fc.constantFrom(...Object.values(ruleSets));
    return fc.assert(
      fc.asyncProperty(
        rules,
        player,
        player,
        fc.array(move),
        async (rules, first, placer, moves) => {
          const played = createGame({ rules: { ...rules, maxRounds: 3 }, first, seed: "any" });
          for (const player of [placer, 1 - placer]) played.submit({ type: "place", player });
          for (const square of moves) {
            const player = played.state.turn ?? 0;
            played.submit(
              square === "resign" ? { type: "forfeit", player } : { type: "fire", player, square },
            );
          }
          for (const step of await trace(played.events)) {
            const attempts = attemptsAt(CHARTS.game, step);
            const ran = attempts.flatMap(({ guards }) => guards).filter((g) => g.passed !== null);
            const taken = attempts.filter(({ result }) => result === "taken");
            expect(taken.filter(({ arrow }) => isRuledOut(arrow, step))).toEqual([]);
            expect(ran).toEqual(step.transition.guards);
            expect(taken.map(({ arrow }) => arrow.id)).toEqual(step.arrows);
          }
        },
      ),
    );
  });
});

describe("what a step says", () => {
  test.each([
    [{}, 3, 'Player 1 keeps the turn and is asked again, because "3P" is off the board'],
    [{}, 4, "(3,F) and hits; each turn is one shot, so the turn passes to Player 2."],
    [{}, 6, "(3,F) again, which counts as a miss;"],
    [{}, 8, "sinks a Destroyer; that was the last of Player 2's fleet, so Player 1 wins."],
    [{ turn: "until-miss" }, 4, "a hit shoots again, so the turn stays with Player 1."],
    [{ turn: "salvo" }, 4, "that was the salvo's last shot, so the turn passes to Player 2."],
    [{ maxRounds: 1 }, 5, "misses; round 1 was the last, so the game is a draw."],
  ])("under %j, step %i says why", async (changes, step, words) => {
    const { events } = shortGame({ rules: { ...ruleSets.eecs183, ...changes } });
    expect((await trace(events))[step].sentence).toContain(words);
  });

  test("a sinking changes the count afloat, the square and the ships sunk, by name", () => {
    expect(contextChanges(steps[8])).toContainEqual({
      name: "afloat",
      before: "[Player 1: 1, Player 2: 1]",
      after: "[Player 1: 1, Player 2: 0]",
    });
    expect(boardChanges(steps[8])).toEqual([
      { name: "Player 2's (3,G)", before: "ship", after: "hit" },
      { name: "Player 2's sunk", before: "none", after: "Destroyer" },
    ]);
  });

  test("a refused move and a repeated shot leave the boards alone", () => {
    expect([...boardChanges(steps[3]), ...boardChanges(steps[6])]).toEqual([]);
  });

  test("a repeated shot says that it is one", () => {
    expect(new Map(factsOf(steps[6])).get("Checks").at(-1)).toEqual({
      text: "already-shot? yes, which is allowed",
      tone: "warn",
    });
  });

  test("a move of the wrong length is told so", async () => {
    const refusal = { ...game.events[3], input: "(8,B)", reason: "not-a-square" };
    expect((await trace(game.events.with(3, refusal)))[3].sentence).toContain(
      '"(8,B)" has 5 characters; a move must be two characters, as in 8B.',
    );
  });
});

describe("seen as a player", () => {
  test("only their own ships show", async () => {
    const seen = await trace(game.events, 0);
    expect(boardChanges(seen[1])[0].after).toBe("(1,A)-(1,B)");
    expect(boardChanges(seen[2])[0].after).toBe("2");
    expect(boardChanges(seen[4])[0].before).toBe("unknown");
  });

  test("they know their own words and lines, and not the other's", async () => {
    const [own, other] = [await trace(game.events, 0), await trace(game.events, 1)];
    expect(own[3]).toMatchObject({ summary: 'Player 1 "3P" off-board', line: 7 });
    expect(other[3]).toMatchObject({ summary: "Player 1 off-board", line: undefined });
    expect(JSON.stringify(other.map((step) => [step.told, step.sentence]))).not.toContain("3P");
  });
});

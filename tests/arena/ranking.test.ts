import { describe, expect, test } from "vitest";
import { rate } from "../../engine/arena/ratings.ts";
import { Schedule } from "../../engine/arena/schedule.ts";
import { SequentialTest } from "../../engine/arena/sequential-test.ts";
import { fixedVerdict, signTest } from "../../engine/arena/verdict.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { planOf } from "../bots/bots.ts";

/** Whether a thing of that chance happens. */
function coin(seed) {
  const random = seededRandom(seed);
  return (chance) => random.below(2 ** 20) < chance * 2 ** 20;
}

describe("ratings", () => {
  test("two players are as far apart as their odds say, with the textbook's error", () => {
    // With the added draw, 75 to 25.
    const [one, other] = rate([
      [0, 74.5],
      [24.5, 0],
    ]);
    const gap = 400 * Math.log10(3);
    const error = (1.959964 * (400 / Math.LN10)) / Math.sqrt(100 * 0.75 * 0.25) / 2;
    expect(one).toEqual({
      rating: expect.closeTo(1500 + gap / 2, 6),
      error: expect.closeTo(error, 6),
      bound: null,
    });
    expect(other).toEqual({
      rating: expect.closeTo(1500 - gap / 2, 6),
      error: expect.closeTo(error, 6),
      bound: null,
    });
  });

  test.each([
    [2, 1],
    [3, 100],
    [30, 1_000_000],
  ])("%i players who sweep %i games are finite and in order", (count, games) => {
    const players = [...Array(count).keys()];
    const ratings = rate(players.map((a) => players.map((b) => (a < b ? games : 0))));
    expect(ratings.every(({ rating }) => Number.isFinite(rating))).toBe(true);
    for (const a of players.slice(1)) expect(ratings[a].rating).toBeLessThan(ratings[a - 1].rating);
  });

  test("one who loses or wins every game gets a bound, and moves no one else", () => {
    const pair = rate([
      [0, 30],
      [20, 0],
    ]);
    const [top, one, other, bottom] = rate([
      [0, 50, 50, 50],
      [0, 0, 30, 50],
      [0, 20, 0, 50],
      [0, 0, 0, 0],
    ]);
    expect([one, other]).toEqual(pair);
    const chanceOfSweep = pair
      .map(({ rating }) => (1 + 10 ** ((bottom.bound.atMost - rating) / 400)) ** -50)
      .reduce((a, b) => a * b);
    expect(chanceOfSweep).toBeCloseTo(0.05, 6);
    expect(top.bound.atLeast).toBeCloseTo(3000 - bottom.bound.atMost, 6);
  });

  /** In 600 runs of 50 games a pairing, how often each interval and each bound holds the truth. */
  function coverage(truth) {
    const flip = coin("ratings");
    const held = { intervals: [], bounds: [] };
    for (let run = 0; run < 600; run++) {
      const points = truth.map(() => truth.map(() => 0));
      for (const a of truth.keys()) {
        for (let b = 0; b < a; b++) {
          const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
          for (let game = 0; game < 50; game++) points[a][b] += flip(chance) ? 1 : 0;
          points[b][a] = 50 - points[a][b];
        }
      }
      const ratings = rate(points);
      const group = truth.filter((_, a) => !ratings[a].bound);
      const shift = 1500 - group.reduce((a, b) => a + b) / group.length;
      for (const [a, { rating, error, bound }] of ratings.entries()) {
        const real = truth[a] + shift;
        if (!bound) held.intervals.push(Math.abs(rating - real) <= error);
        held.bounds.push(!bound || real <= bound.atMost || real >= bound.atLeast);
      }
    }
    const share = (all) => all.filter(Boolean).length / all.length;
    const ofLast = held.bounds.filter((_, index) => (index + 1) % truth.length === 0);
    return { intervals: share(held.intervals), lastBound: share(ofLast) };
  }

  test.each([[[1750, 1520, 1480, 1250]], [[1600, 1400, 300]], [[1600, 1400, 1000]]])(
    "the error bars and bounds of %j hold the truth 95 times in 100",
    (truth) => {
      const { intervals, lastBound } = coverage(truth);
      expect(intervals).toBeCloseTo(0.95, 1.3);
      expect(lastBound).toBeGreaterThan(0.93);
    },
  );

  test("the error bars hold it 9 times in 10 beside one who is routed in some runs only", () => {
    expect(coverage([1600, 1400, 700]).intervals).toBeGreaterThan(0.88);
  });
});

describe("a match of a set length", () => {
  test.each([
    [0, 0, 1],
    [5, 0, 0.0625],
    [2, 8, 0.1094],
    [60, 40, 0.0569],
    [5100, 4900, 0.0466],
  ])("%i to %i has the binomial's chance", (wins, losses, chance) => {
    expect(signTest(wins, losses)).toBeCloseTo(chance, 4);
  });

  test("five wins running cannot tell, and six can; draws say nothing", () => {
    const after = (...winners) => fixedVerdict(["Kim", "Lee"], winners);
    expect(after(1, 1, 1, 1, 1, null)).toMatchObject({ outcome: "undecided", stronger: null });
    expect(after(1, 1, 1, 1, 1, 1, null)).toMatchObject({ outcome: "stronger", stronger: "Lee" });
  });
});

describe("the sequential test", () => {
  function decide(winnerOf) {
    const test = new SequentialTest();
    let games = 0;
    while (!test.decision && games < 20_000) test.add(winnerOf(games++));
    return { games, decision: test.decision?.stronger ?? test.decision };
  }

  /** The share of 1,000 matches that end in each way, if player 0 has these chances in turn. */
  function simulate(...chances) {
    const flip = coin(`matches ${chances}`);
    const ends = { 0: 0, 1: 0, equal: 0, null: 0 };
    for (let match = 0; match < 1000; match++) {
      ends[decide((game) => (flip(chances[game % chances.length]) ? 0 : 1)).decision] += 0.001;
    }
    return ends;
  }

  test.each([[[0.5]], [[0.7, 0.3]]])(
    "ends on equal players (%j), and errs at most 1 time in 20",
    (chances) => {
      const ends = simulate(...chances);
      expect(ends.null).toBe(0);
      expect(ends[0] + ends[1]).toBeLessThanOrEqual(0.05);
    },
  );

  test.each([
    [0.55, 0],
    [0.45, 1],
  ])("finds a player who wins %d of the games at least 19 times in 20", (chance, stronger) => {
    expect(simulate(chance)[stronger]).toBeGreaterThanOrEqual(0.95);
  });

  test("is quick on a clean sweep, and ends on nothing but draws", () => {
    expect(decide(() => 1)).toEqual({ games: 14, decision: 1 });
    expect(decide(() => null)).toEqual({ games: 300, decision: "equal" });
  });

  test("counts the same games in whatever order they finish", () => {
    const schedule = new Schedule(planOf(["easy", "easy"], { games: 100, untilDecided: true }));
    const dealt = Array.from({ length: 40 }, () => schedule.next());
    for (const index of dealt.reverse()) schedule.record({ index, winner: index < 14 ? 0 : 1 });
    expect(schedule.counted.map(({ index }) => index)).toEqual([...Array(14).keys()]);
    expect(schedule.next()).toBeNull();
  });
});

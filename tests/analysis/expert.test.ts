import fc from "fast-check";
import { expect, test } from "vitest";
import { Playouts } from "../../engine/analysis/expert/playout.ts";
import { observe } from "../../engine/analysis/observation.ts";
import { positionOf } from "../../engine/analysis/position.ts";
import { inSmallestCover } from "../../engine/analysis/vertex-cover.ts";
import { chooseShot, heatMap } from "../../engine/index.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { fleet, squares } from "../support/notation.ts";
import { enumerate } from "./enumerate.ts";
import { anyPosition, nameOf, practice, setUp } from "./positions.ts";

const unshotCover = (range) => {
  const shot = new Set(range.shots().map(({ square }) => nameOf(square)));
  const { cover } = heatMap(range.view());
  return cover.flatMap((line, row) => line.filter((_, col) => !shot.has(nameOf({ row, col }))));
};

test("it takes a certain hit if there is one, and never a certain miss", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const range = setUp(position);
      fc.pre(!range.isOver());
      const { layouts, cover } = heatMap(range.view());
      const { row, col } = chooseShot("expert", range.view(), position.seed);
      expect(cover[row][col]).toBeGreaterThan(0);
      expect(cover[row][col] === layouts).toBe(unshotCover(range).includes(layouts));
    }),
    { numRuns: 50 },
  );
});

test("it passes over a likeliest square that would cost a miss later", () => {
  // The Destroyer is on A1 to A5. A2, A3 and A4 are as likely, but A3 leaves both ends to search.
  const range = practice({ size: 5, ships: fleet("A1-A2") });
  for (const row of "BCDE")
    range.fire(...squares([1, 2, 3, 4, 5].map((col) => row + col).join(" ")));
  for (const seed of "abcdefgh") {
    expect(["A2", "A4"]).toContain(nameOf(chooseShot("expert", range.view(), seed)));
  }
});

test("the seed picks one of eight openings, which are mirror images", () => {
  const openings = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const range = practice({ ships: fleet("A1-A2 A9-A10 J1-J2"), seed: String(seed) });
    const shots = range.play("expert", 3).shots();
    openings.add(shots.map(({ square }) => nameOf(square)).join(" "));
  }
  expect(openings.size).toBe(8);
});

/**
 * The misses of the likeliest-square player over these fleets, played one shot at a time. As in a
 * playout, the less likely of the last two ways in which the game can go costs one miss.
 */
function missesOf(fleets, shot, square, announceSinking, atStart = shot) {
  const after = [...shot, square];
  const parts = new Map();
  for (const ships of fleets) {
    const ship = ships.find((ship) => ship.includes(square));
    const sunk = announceSinking && ship?.every((at) => after.includes(at));
    const told = !ship ? "miss" : sunk ? ship.length : "hit";
    parts.set(told, [...(parts.get(told) ?? []), ships]);
  }
  let misses = parts.get("miss")?.length ?? 0;
  for (const part of parts.values()) {
    const cover = new Array(36).fill(0);
    for (const at of part.flat(2)) if (!after.includes(at)) cover[at]++;
    const most = Math.max(...cover);
    const afloat = (ships) => ships.filter((ship) => !ship.every((at) => atStart.includes(at)));
    const ways = countAlike(part.map((ships) => afloat(ships).map(String).sort().join(" ")));
    if (announceSinking && ways.length === 2) misses += Math.min(...ways);
    else if (most > 0)
      misses += missesOf(part, after, cover.indexOf(most), announceSinking, atStart);
  }
  return misses;
}

const countAlike = (keys) => [...new Set(keys)].map((key) => keys.filter((k) => k === key).length);

test("a playout counts the misses of playing every layout in turn", () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(35), (position, choice) => {
      const { size, announceSinking } = position;
      const range = setUp(position);
      const shot = range.shots().map(({ square }) => square.row * size + square.col);
      const first = choice % (size * size);
      fc.pre(!range.isOver() && !shot.includes(first) && heatMap(range.view()).layouts < 300);
      const fleets = enumerate(range.view());
      const branches = new Playouts(positionOf(observe(range.view()))).after(first);
      const total = (key) => branches.reduce((sum, branch) => sum + branch[key], 0);
      expect(total("layouts")).toBe(fleets.length);
      expect(total("misses")).toBe(missesOf(fleets, shot, first, announceSinking));
    }),
    { numRuns: 80 },
  );
});

test("the squares in a smallest cover are those that trying every set finds", () => {
  const size = 4;
  const anyOpen = fc.subarray([...Array(size * size).keys()], { maxLength: 11 });
  fc.assert(
    fc.property(anyOpen, (open) => {
      const apart = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
      const pairs = open.flatMap((a, i) =>
        open.flatMap((b, j) =>
          apart(squareAt(size, a), squareAt(size, b)) === 1 ? [(1 << i) | (1 << j)] : [],
        ),
      );
      const covers = [...Array(2 ** open.length).keys()]
        .filter((set) => pairs.every((pair) => pair & set))
        .map((set) => open.filter((_, index) => set & (1 << index)));
      const fewest = Math.min(...covers.map(({ length }) => length));
      const smallest = covers.filter(({ length }) => length === fewest);
      expect(inSmallestCover(size, open)).toEqual(new Set(smallest.flat()));
    }),
  );
});

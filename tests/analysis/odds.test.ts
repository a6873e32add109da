import fc from "fast-check";
import { expect, test } from "vitest";
import { observe } from "../../engine/analysis/observation.ts";
import { forEachLayout } from "../../engine/analysis/odds/share-hits.ts";
import { positionOf } from "../../engine/analysis/position.ts";
import { chooseShot, createGame, heatMap, ruleSets } from "../../engine/index.ts";
import { fleet, squares } from "../support/notation.ts";
import { enumerate, enumeratedMap } from "./enumerate.ts";
import { anyPosition, practice, setUp } from "./positions.ts";

/** Beyond this, the plain enumerator takes too long. */
const ENUMERABLE = 30_000;

test.each([
  ["eecs183", 571_126_760],
  ["classic", 15_046_987_768],
])("the empty %s board has %i layouts of 17 squares each", (name, count) => {
  const { layouts, cover } = heatMap(createGame({ rules: ruleSets[name] }).viewFor(0));
  expect(layouts).toBe(count);
  expect(cover.flat().reduce((sum, one) => sum + one)).toBe(17 * count);
});

test("any position has the heat map that a plain enumerator gives", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const view = setUp(position).view();
      const map = heatMap(view);
      fc.pre(!(map.layouts > ENUMERABLE));
      expect(map).toEqual(enumeratedMap(view));
    }),
    { numRuns: 150 },
  );
});

test.each([
  ["2 2 2 2", "A1-A2 B1-B2 C1-C2 D1-D2", ""],
  ["5 4 3 2", "A1-A5 B1-B4 C1-C3 D1-D2", ""],
  ["5 4 3 3 2", "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2", ""],
  ["5 5 4 4 1", "A1-A5 B1-B5 C1-C4 D1-D4 E1-E1", ""],
  ["4 3 3 2 2", "A1-A4 B1-B3 C1-C3 D1-D2 E1-E2", "B4 E5"],
])("ships %s, free enough to close a loop, are counted exactly", (_, ships, shots) => {
  const view = practice({ size: 5, ships: fleet(ships) })
    .fire(...squares(shots))
    .view();
  expect(heatMap(view)).toEqual(enumeratedMap(view));
});

test("a run of misses has the same maps, taken one after another", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const lengths = position.lengths.slice(0, 3);
      const range = setUp({ ...position, size: 5, lengths, waterShot: 15, shipsShot: 0 });
      for (const { seq } of range.shots()) {
        const view = range.view().slice(0, seq);
        expect(heatMap(view)).toEqual(enumeratedMap(view));
      }
    }),
    { numRuns: 15 },
  );
});

test("the order of the shots counts where sinkings are announced", () => {
  const ships = fleet("A1-A2 A3-A5");
  const maps = ["A1 A3 A2", "A1 A2 A3", "A3 A1 A2"].map((shots) =>
    heatMap(
      practice({ size: 5, ships })
        .fire(...squares(shots))
        .view(),
    ),
  );
  // A3 hit before the sinking may be the Destroyer's other half; hit after it, it may not.
  expect(maps.map(({ layouts }) => layouts)).toEqual([3, 2, 3]);
});

test("a position's layouts are listed once each", () => {
  const spell = (ships) => ships.map(String).sort().join(" ");
  fc.assert(
    fc.property(anyPosition, (position) => {
      const view = setUp(position).view();
      fc.pre(heatMap(view).layouts < 2000);
      const listed = [];
      forEachLayout(positionOf(observe(view)), (placed, last) => {
        for (const ship of last) listed.push(spell([...placed, ship].map((one) => one.squares)));
      });
      expect(listed.sort()).toEqual(enumerate(view).map(spell).sort());
    }),
    { numRuns: 60 },
  );
});

test("a repeated shot tells nothing, and a caller's changes to a map stay its own", () => {
  const range = practice({ size: 5, ships: fleet("A1-A3") }).fire(...squares("A1 C3"));
  heatMap(range.view()).cover[0].fill(99);
  expect(heatMap(range.fire(...squares("A1")).view())).toEqual(enumeratedMap(range.view()));
});

test("six ships or more get an estimate, with weights from 0 to 1", () => {
  const ships = fleet("A1-A2 B1-B2 C1-C2 D1-D2 E1-E2 F1-F2");
  const range = practice({ ships, announceSinking: false }).fire(...squares("A1 J10"));
  const { cover, ...rest } = heatMap(range.view());
  expect(rest).toEqual({ exact: false, layouts: null });
  expect([cover[0][0], cover[9][9]]).toEqual([1, 0]);
  expect(cover[0][1]).toBeGreaterThan(cover[5][5]);
  expect(cover.flat().every((weight) => weight >= 0 && weight <= 1)).toBe(true);
});

test.each([
  [5, [5, 5, 5, 5, 5], true],
  [5, [1, 1, 1, 1, 1], false],
  [7, [7, 6, 2, 1], true],
  [13, [13, 12, 2, 2, 1], false],
  [26, [26, 26, 26, 25], true],
  [26, [5, 4, 3, 3, 2], true],
])("a board of size %i with ships %j is counted and played", (size, lengths, announceSinking) => {
  const ships = lengths.map((length, row) => ({
    start: { row, col: 0 },
    end: { row, col: length - 1 },
  }));
  const range = practice({ size, ships, announceSinking }).play("expert", 12);
  const { exact, layouts, cover } = heatMap(range.view());
  const squaresOfFleet = lengths.reduce((sum, length) => sum + length);
  expect(exact).toBe(true);
  expect(cover.flat().reduce((sum, one) => sum + BigInt(one), 0n)).toBe(
    BigInt(layouts) * BigInt(squaresOfFleet),
  );
});

test("a view that no fleet fits gets an estimate and a shot", () => {
  const view = practice({ size: 5, ships: fleet("A1-A2") })
    .fire(...squares("C3 E1"))
    .view()
    .map((event) => (event.type === "shot.fired" ? { ...event, result: "hit" } : event));
  expect(heatMap(view).exact).toBe(false);
  expect(squares("C3 E1")).not.toContainEqual(chooseShot("expert", view, "any"));
});

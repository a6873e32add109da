import { describe, expect, test } from "vitest";
import { fleet, square } from "../support/notation.ts";
import {
  bothPlaced,
  fire,
  forfeit,
  forfeited,
  ended,
  gameAfter,
  given,
  hit,
  missed,
  oneHitFromWinning,
  place,
  refused,
  sunk,
} from "../support/stories.ts";

describe("placing a fleet", () => {
  test("the ships are logged as given, and their lengths longest first", () => {
    given([])
      .when(place(1, "A2-A1 C1-E1"))
      .then({ type: "fleet.placed", player: 1, lengths: [3, 2], ships: fleet("A2-A1 C1-E1") });
  });

  test("an illegal fleet is refused, and nothing is logged", () => {
    given([])
      .when(place(0, "A1-A3 A2-B2"))
      .thenRefused("illegal-fleet", "the ship A2-B2 overlaps A1-A3 at A2");
    given([]).when(place(0, "")).thenRefused("illegal-fleet", "the fleet has no ship");
  });

  test("without ships, each player gets the seed's own fleet, the same in every release", () => {
    const commands = [0, 1].map((player) => ({ type: "place", player }));
    const fleets = gameAfter(commands).state.boards.map(({ ships }) => ships);
    expect(fleets).toEqual([fleet("A1-A3 D1-D2"), fleet("D2-D4 B3-C3")]);
  });
});

describe("a shot", () => {
  test("misses water and hits a ship, in the other player's waters", () => {
    given(bothPlaced).when(fire(0, "A1")).then(missed(0, "A1"));
    given(bothPlaced).when(fire(0, "B2")).then(hit(0, "B2"));
    given(bothPlaced, { first: 1 }).when(fire(1, "A1")).then(hit(1, "A1"));
  });

  test("may be given as a row and a column", () => {
    given(bothPlaced)
      .when(fire(0, { row: 1, col: 2 }))
      .then(hit(0, "B3"));
  });

  test("keeps its line of stdin, but not what was typed", () => {
    given(bothPlaced)
      .when(fire(0, square("B2"), { input: "b2", line: 6 }))
      .then(hit(0, "B2", { line: 6 }));
  });

  test.each([true, false])("is logged as a sinking, with announceSinking %s", (announceSinking) => {
    given([...bothPlaced, fire(1, "A1"), fire(0, "E5")], { first: 1, rules: { announceSinking } })
      .when(fire(1, "A2"))
      .then(sunk(1, "A2", { length: 2 }));
  });

  test("at the same square again is a miss, where the rule set allows it", () => {
    given(oneHitFromWinning, { rules: { repeatedShot: "miss" } })
      .when(fire(0, "B2"))
      .then(missed(0, "B2", { repeat: true }));
  });
});

describe("a bad move is logged as refused", () => {
  const NO_SQUARE = "is not a square; squares run from A1 to E5";
  const OFF_BOARD = "is off the board, which runs from A1 to E5";

  test("when it names no square", () => {
    given(bothPlaced)
      .when(fire(0, "banana", { line: 3 }))
      .thenRefused(
        "not-a-square",
        `"banana" ${NO_SQUARE}`,
        refused(0, "banana", "not-a-square", { line: 3 }),
      );
    given(bothPlaced)
      .when(fire(0, null))
      .thenRefused("not-a-square", `"" ${NO_SQUARE}`, refused(0, "", "not-a-square"));
  });

  test("when it is off the board", () => {
    given(bothPlaced)
      .when(fire(0, square("F2")))
      .thenRefused("off-board", `"F2" ${OFF_BOARD}`, refused(0, "F2", "off-board"));
    given(bothPlaced)
      .when(fire(0, square("A6"), { input: "a 6" }))
      .thenRefused("off-board", `"a 6" ${OFF_BOARD}`, refused(0, "a 6", "off-board"));
  });

  test("when it repeats a shot, where the rule set forbids that", () => {
    given(oneHitFromWinning)
      .when(fire(0, "b2"))
      .thenRefused(
        "already-shot",
        '"b2" has been shot at already',
        refused(0, "b2", "already-shot"),
      );
  });

  test("with its input cut to 100 characters", () => {
    given(bothPlaced)
      .when(fire(0, "🚢".repeat(101)))
      .thenRefused(
        "not-a-square",
        `"${"🚢".repeat(40)}…" ${NO_SQUARE}`,
        refused(0, "🚢".repeat(100), "not-a-square"),
      );
  });

  test("and costs nothing", () => {
    given([...bothPlaced, fire(0, "Z9")])
      .when(fire(0, "B2"))
      .then(hit(0, "B2"));
  });
});

test("a forfeit is a resignation unless it gives a reason", () => {
  given(oneHitFromWinning)
    .when(forfeit(0))
    .then(forfeited(0, "resigned"), ended(1, "forfeit", 1));
  given([])
    .when(forfeit(1, "crashed"))
    .then(forfeited(1, "crashed"), ended(0, "forfeit", 0));
});

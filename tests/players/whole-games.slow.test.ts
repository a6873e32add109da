/** Whole games on full boards, in which the strong levels search at every shot. */

import { describe, expect, test, vi } from "vitest";
import { ruleSets } from "../../engine/index.ts";
import { LEVELS } from "../../machines/events.ts";
import { nameOf, practice } from "../analysis/positions.ts";

describe.each(LEVELS)("%s", (level) => {
  test.each(Object.keys(ruleSets))("sinks a random %s fleet and never repeats a shot", (name) => {
    const range = practice({ ...ruleSets[name], seed: `${level} ${name}` }).play(level);
    const shots = range.shots().map(({ square }) => nameOf(square));
    expect(range.game.events.at(-1)).toMatchObject({ winner: 0, reason: "fleet-sunk" });
    expect(new Set(shots).size).toBe(shots.length);
  });
});

test("the expert's shots do not depend on what has been remembered", async () => {
  const range = practice({ ...ruleSets.eecs183, seed: "memory" }).play("expert");
  const view = range.view();
  vi.resetModules();
  const fresh = await import("../../engine/players/choose-shot.ts");
  for (const { seq, square } of range.shots().reverse()) {
    // Another seed first leaves a mirror image of the position in the memory.
    if (seq % 3 === 0) fresh.chooseShot("expert", view.slice(0, seq), "other");
    expect(fresh.chooseShot("expert", view.slice(0, seq), "memory")).toEqual(square);
  }
});

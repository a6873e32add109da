import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MEASURED, reviewHiding } from "../../engine/analysis/review-hiding.ts";
import { writeLog } from "../../engine/index.ts";
import { pick, seededRandom } from "../../engine/rules/random.ts";
import { battleship, enter } from "../support/in-process.ts";
import { fleet } from "../support/notation.ts";
import { ROOT, run } from "../support/run.ts";
import { practice } from "./positions.ts";

const SMALL = { size: 5, ships: fleet("A1-A3 E4-E5") };

test.each([true, false])(
  "a fleet's figure is the mean of the expert's real games (sinkings told: %s)",
  (announceSinking) => {
    const byOpening = new Map();
    for (let seed = 0; byOpening.size < 8; seed++) {
      const opening = pick(seededRandom(`${seed}`, "symmetry", 0), [..."abcdefgh"]);
      if (byOpening.has(opening)) continue;
      const range = practice({ ...SMALL, announceSinking, seed: `${seed}` }).play("expert");
      byOpening.set(opening, range.shots().length);
    }
    const hiding = reviewHiding(practice({ ...SMALL, announceSinking }).game.events, 1);
    expect(hiding.expertShots).toBe(
      [...byOpening.values()].reduce((sum, shots) => sum + shots) / 8,
    );
    expect(hiding.expertShots).toBeGreaterThan(hiding.randomShots + 2 * hiding.randomError);
    expect(hiding.randomError).toBeGreaterThan(0);
  },
);

test("a fleet that the view does not show, or on a very large board, is not judged", () => {
  expect(reviewHiding(practice(SMALL).view(), 1)).toBeNull();
  expect(reviewHiding(practice({ ...SMALL, size: 26 }).game.events, 1)).toBeNull();
});

test("the figures kept for random fleets are the manual's", () => {
  const manual = readFileSync(join(ROOT, "docs/analysis.md"), "utf8");
  for (const { meanShots, standardError } of MEASURED.values()) {
    expect(manual).toContain(`${meanShots.toFixed(2)} ± ${standardError.toFixed(2)}`);
  }
});

test("review prints both fleets' figures, as text and as JSON, unless told not to", async () => {
  const { events } = practice(SMALL).play("medium", 3).game;
  enter({ g: writeLog(events) });
  const hiding = reviewHiding(events, 1);
  const { players } = JSON.parse(
    (await run(["review", "g", "--json", "--workers", "3"], { cwd: "." })).stdout,
  );
  expect(players.map((player) => player.hiding)).toEqual([reviewHiding(events, 0), hiding]);
  const figures = `${hiding.expertShots.toFixed(1)} +${hiding.randomShots.toFixed(1)} ± `;
  expect((await battleship("review g --workers 1")).stdout).toMatch(
    new RegExp(`Hiding: .*${figures}`, "s"),
  );
  expect((await battleship("review g --no-hiding")).stdout).not.toContain("Hiding");
});

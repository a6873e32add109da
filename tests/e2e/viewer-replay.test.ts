import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridRows } from "../../engine/game/grids.ts";
import { replay, ruleSets, writeLog } from "../../engine/index.ts";
import { shortGame } from "../inspect/short-game.ts";
import { playedGame } from "../support/games.ts";
import { CLI, run } from "../support/run.ts";
import {
  describeInBrowser,
  eventually,
  hashOf,
  lastStepOf,
  looksOn,
  scrubber,
  stepOf,
  viewing,
} from "../support/viewer.ts";

const SHORT = writeLog(shortGame().events);
const SYMBOLS = { water: "-", ship: "*", miss: "X", hit: "O", sunk: "O" };
/** Squares of the short game: player 0's ship, and player 1's. */
const [A1, F3, G3] = [0, 21, 22];

describeInBrowser("replaying a game", (open) => {
  async function openShort(hash = "", options = {}, log = SHORT) {
    const { url, cwd } = await viewing({ "a b.jsonl": log }, "a b.jsonl");
    const page = await open(url + hash, options);
    await scrubber(page).waitFor();
    return { page, cwd };
  }

  test("every step shows the grids of replay --json, forwards and backwards", async () => {
    const { events } = playedGame({ rules: ruleSets.eecs183, levels: ["hard", "medium"] });
    const { page, cwd } = await openShort("", {}, writeLog(events));
    const grids = replay(events).map(({ boards }) => boards.map(gridRows));
    const printed = await run(["replay", "a b.jsonl", "--json", "--step", "30"], { cwd });
    expect(JSON.parse(printed.stdout).grids).toEqual(grids[30]);

    expect(await stepOf(page)).toBe(2);
    const steps = [...grids.keys()];
    for (const step of [...steps, ...steps.toReversed()]) {
      const shown = (await looksOn(page, step)).map((looks) =>
        looks
          .map((look) => SYMBOLS[look])
          .join("")
          .match(/.{8}/g),
      );
      expect(shown, `step ${step}`).toEqual(grids[step]);
    }
    await eventually(() => hashOf(page)).toBe("#game=a+b.jsonl&step=0&as=all");

    await page.keyboard.press("End");
    const selected = page.getByRole("option", { selected: true }).filter({ hasText: "rounds" });
    const [row, list] = await Promise.all(
      [selected, page.getByRole("listbox")].map((part) => part.boundingBox()),
    );
    expect(row.y + row.height).toBeLessThanOrEqual(list.y + list.height + 1);
  });

  test("the keys step, find hits and rest under a modifier or behind the help", async () => {
    const { page } = await openShort();
    const presses =
      "ArrowRight=3 n=4 n=7 p=4 p=4 ArrowLeft=3 End=9 ArrowRight=9 Home=0 ArrowLeft=0 Control+ArrowRight=0 Alt+n=0 Meta+End=0 ?=0 n=0 Escape=0 n=4";
    for (const [key, step] of presses.split(" ").map((press) => press.split("="))) {
      await page.keyboard.press(key);
      expect(await stepOf(page), key).toBe(Number(step));
      expect(await page.getByRole("dialog").isVisible()).toBe(
        key === "?" || (key === "n" && step === "0"),
      );
    }
    await scrubber(page).press("ArrowRight");
    expect(await stepOf(page)).toBe(5);
  });

  test("a player's eyes see neither the other's ships nor an unannounced sinking", async () => {
    const { page } = await openShort("#step=7");
    const seen = async () =>
      (await looksOn(page)).flatMap((looks) => [looks[A1 + 1], looks[F3], looks[G3]]);
    expect(await seen()).toEqual(["ship", "water", "water", "water", "hit", "ship"]);
    await page.keyboard.press("f");
    expect(await seen()).toEqual(["ship", "water", "water", "unknown", "hit", "unknown"]);
    await page.keyboard.press("ArrowRight");
    expect(await seen()).toEqual(["ship", "water", "water", "unknown", "sunk", "sunk"]);
    await page.getByRole("button", { name: "As Player 2" }).click();
    expect(await seen()).toEqual(["unknown", "unknown", "unknown", "water", "sunk", "sunk"]);

    const quiet = { ...ruleSets.eecs183, announceSinking: false };
    const umbc = await openShort("#step=8&as=0", {}, writeLog(shortGame({ rules: quiet }).events));
    expect((await looksOn(umbc.page))[1].slice(F3, G3 + 1)).toEqual(["hit", "hit"]);
    expect(await umbc.page.getByRole("listbox").textContent()).not.toContain("sunk");
  });

  test("the address holds the view, through a reload and an edit", async () => {
    const { page } = await openShort();
    for (const key of ["n", "f", "f", "i"]) await page.keyboard.press(key);
    expect(await hashOf(page)).toBe("#game=a+b.jsonl&step=4&as=1&panel=inspector");
    await page.reload();
    await page.getByRole("region", { name: "State inspector" }).waitFor();
    expect([await stepOf(page), (await looksOn(page))[0][A1]]).toEqual([4, "unknown"]);
    await page.evaluate(() => (location.hash = "#step=999&as=x"));
    await eventually(() => hashOf(page)).toBe("#game=a+b.jsonl&step=9&as=all");
  });

  test("the move list and the scrubber move each other, and a refusal gives its reason", async () => {
    const { page } = await openShort();
    const moves = page.getByRole("listbox", { name: "Move list" });
    await moves.getByText('refused: off-board "3P"').click();
    expect(await stepOf(page)).toBe(3);
    expect(await page.locator("[aria-live]").innerText()).toContain('"3P" is off the board');
    await page.keyboard.press("ArrowDown");
    expect(await page.locator("[aria-live]").innerText()).toContain("Player 1 fires at (3,F): hit");
    await scrubber(page).fill("8");
    expect(await moves.getByRole("option", { selected: true }).textContent()).toMatch(
      /\(3,G\)\s+sunk/,
    );
    expect(await page.getByRole("gridcell", { name: "last shot" }).getAttribute("aria-label")).toBe(
      "(3,G), last shot, sunk",
    );
    expect(await page.getByText("0 of 1 afloat").count()).toBe(1);
    const marks = await page.$$eval(".timeline .hits, .timeline .sinkings", (paths) =>
      paths.map((path) =>
        path
          .getAttribute("d")
          .match(/(?<=M)\d+/g)
          ?.join(),
      ),
    );
    expect(marks).toEqual(["4,8", "8", "7", undefined]);
  });

  test("autoplay runs at the chosen speed, pauses, and stops at the end", async () => {
    const { page } = await openShort("", { ownTab: true });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1e9);
    // Space must play, and not press the button that was last clicked.
    await page.getByRole("button", { name: "First step" }).click();
    const after = async (ms) => (await page.clock.runFor(ms), stepOf(page));
    await page.keyboard.press("Space");
    expect(await after(1500)).toBe(2);
    await page.getByLabel("Speed").selectOption("4×");
    expect(await after(750)).toBe(6);
    await page.keyboard.press("Space");
    expect(await after(2000)).toBe(6);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    expect(await after(9000)).toBe(9);
    expect(await page.getByRole("button", { name: "Pause" }).count()).toBe(0);
  });

  test("a damaged log plays up to the damage, and says which line and why", async () => {
    const { page } = await openShort("", {}, SHORT.replace('"result":"miss"', '"result":"hit"'));
    expect(await page.getByRole("alert").innerText()).toMatch(/line 6: the log says \(8,D\) hit/);
    expect(await lastStepOf(page)).toBe(4);
  });

  test("the log downloads as it is, and the branch command works as it is shown", async () => {
    const { page, cwd } = await openShort("#step=7");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download the log" }).click();
    expect((await download).suggestedFilename()).toBe("a b.jsonl");
    expect(readFileSync(await (await download).path(), "utf8")).toBe(SHORT);

    const command = await page.getByText("battleship resume").innerText();
    const env = { ...process.env, NODE: process.execPath, CLI };
    execSync(`battleship() { "$NODE" "$CLI" "$@"; }; echo 3G | ${command}`, {
      cwd,
      env,
      stdio: "pipe",
    });
    const branch = readFileSync(join(cwd, "a b-from-7.jsonl"), "utf8").split("\n");
    expect(branch.slice(0, 8)).toEqual(SHORT.split("\n").slice(0, 8));
    expect(branch[9]).toContain("game.ended");
  });
});

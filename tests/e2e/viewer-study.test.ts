import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reviewHiding } from "../../engine/analysis/review-hiding.ts";
import { EXPERT_REASONS, REVIEW_TERMS } from "../../engine/analysis/review-words.ts";
import { reviewShots } from "../../engine/analysis/review.ts";
import { createGame, ruleSets, writeLog } from "../../engine/index.ts";
import { formatSquare, squareIndex } from "../../engine/rules/square.ts";
import { wholePercent } from "../../engine/text/figures.ts";
import { playedGame } from "../support/games.ts";
import { expectInSight } from "../support/hosted-page.ts";
import {
  describeInBrowser,
  describeOnEachScreen,
  eventually,
  exported,
  lastStepOf,
  reviewed,
  scrubber,
  seriousFindings,
  stepOf,
  viewing,
} from "../support/viewer.ts";

const rules = { ...ruleSets.eecs183, size: 6, fleet: [3, 2], maxRounds: 20 };
const { events } = playedGame({ rules, levels: ["easy", "easy"] });
const LOG = writeLog(events);
const SHOTS = [...reviewShots(events)];

describeOnEachScreen("studying a replay", (open) => {
  test("seen as a player, nothing after the current step shows", async () => {
    const page = await open(`${await exported(LOG)}#step=4&as=0`);
    await reviewed(page);
    const rows = await page.locator("[role=option]").allInnerTexts();
    expect(rows.slice(3, 5).join()).toMatch(/hit|miss/);
    expect(rows.slice(5).filter((row) => !/^Step \d+ is still to come$/.test(row.trim()))).toEqual(
      [],
    );
    const counts = await page
      .getByRole("region", { name: "Review" })
      .getByRole("button")
      .allInnerTexts();
    expect(counts.reduce((sum, text) => sum + Number(/\d+$/.exec(text)[0]), 0)).toBe(2);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("the heat map has a caption, and agrees with the advice beside it", async () => {
    const { step, expert, expertOdds, player } = SHOTS.findLast(({ grade }) => grade !== "best");
    const page = await open(`${await exported(LOG)}#step=${step}&heat=1`);
    const percent = `${wholePercent(expertOdds)}%`;
    await eventually(() => page.getByRole("region", { name: "Moves" }).innerText()).toContain(
      percent,
    );
    const square = page
      .getByRole("grid")
      .nth(1 - player)
      .getByRole("gridcell")
      .nth(squareIndex(6, expert));
    await eventually(() => square.getAttribute("aria-label")).toContain(percent);
    expect(await page.getByText(/^Chance of a hit for \w+ before \(/).count()).toBe(1);
  });

  test("one player's mistakes and blunders can be visited, both ways", async () => {
    const steps = (...grades) =>
      SHOTS.filter((shot) => shot.player === 1 && grades.includes(shot.grade)).map(
        ({ step }) => step,
      );
    const page = await open(`${await exported(LOG)}#step=2&as=1`);
    await reviewed(page);
    const visit = async (name) => (await page.getByRole("button", { name }).click(), stepOf(page));
    for (const step of steps("mistake", "blunder")) expect(await visit("Next mistake")).toBe(step);
    await scrubber(page).press("End");
    expect(steps("blunder").length).toBeGreaterThan(0);
    for (const step of steps("blunder").reverse())
      expect(await visit("Previous blunder")).toBe(step);
  });

  test("each fleet's hiding is judged, and a forfeit's cause is given", async () => {
    const game = createGame({ rules, seed: "a" });
    for (const player of [0, 1]) game.submit({ type: "place", player });
    game.submit({ type: "fire", player: 0, square: "1A" });
    game.submit({
      type: "forfeit",
      player: 1,
      reason: "crashed",
      cause: "it exited with <code> 3",
    });
    const page = await open(await exported(writeLog(game.events)));
    expect(await page.getByText("it exited with <code> 3").isVisible()).toBe(true);
    const review = page.getByRole("region", { name: "Review" });
    const { expertShots } = reviewHiding(game.events, 1);
    await eventually(() => review.innerText()).toContain(`Hiding: ${expertShots.toFixed(1)}`);
  });

  test("the page says when a game is not live, its log is replaced, or the server has gone", async () => {
    const { url, cwd, child } = await viewing({ "a.jsonl": writeLog(events.slice(0, 6)) });
    const page = await open(`${url}#game=a.jsonl&step=5`, { mayLog: /ERR_/ });
    await page.getByText("Unfinished").waitFor();
    expect(await page.getByRole("button", { name: "Live" }).count()).toBe(0);
    writeFileSync(join(cwd, "b"), writeLog(playedGame({ rules, seed: "other" }).events));
    renameSync(join(cwd, "b"), join(cwd, "a.jsonl"));
    await page.getByText("a.jsonl was replaced while it was open").waitFor();
    child.kill("SIGKILL");
    await page.getByText("The server does not answer.").waitFor();
  });

  test("a reload after Open a log shows the same game", async () => {
    const { url } = await viewing({ "a.jsonl": writeLog(events.slice(0, 6)) }, "a.jsonl");
    const page = await open(url);
    const file = { name: "picked.jsonl", mimeType: "text/plain", buffer: Buffer.from(LOG) };
    await page.locator("input[type=file]").setInputFiles(file);
    await eventually(() => lastStepOf(page)).toBe(events.length - 1);
    await scrubber(page).fill("9");
    await page.reload();
    expect([await stepOf(page), await lastStepOf(page)]).toEqual([9, events.length - 1]);
  });
});

describeInBrowser("a replay on a phone", (open) => {
  const names = ["Wolfeschlegelsteinhausen Senior", "Wolfeschlegelsteinhausen Junior"];
  const log = writeLog(playedGame({ names }).events);

  test("scrolling over the race chart leaves the step, figures can be read, and names told apart", async () => {
    const page = await open(`${await exported(log)}#step=9&heat=1`, {
      width: 375,
      height: 667,
      touch: true,
    });
    const chart = page.getByRole("img", { name: "Chart of each player's progress" });
    await chart.scrollIntoViewIfNeeded();
    const { x, y } = await chart.boundingBox();
    const session = await page.context().newCDPSession(page);
    const swipe = { x: x + 200, y: y + 10, yDistance: 120, gestureSourceType: "touch" };
    await session.send("Input.synthesizeScrollGesture", swipe);
    expect(await stepOf(page)).toBe(9);

    const figure = page.locator(".heat.figures [data-odds]").first();
    const size = await figure.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    expect(size).toBeGreaterThanOrEqual(10);
    const sides = await page.getByRole("button", { name: /^As / }).allInnerTexts();
    expect(sides.map((text) => /Senior|Junior/.exec(text)?.[0])).toEqual(["Senior", "Junior"]);
  });

  test("the map, the square that a grade is measured against and the expert's reason share a screen", async () => {
    const { events } = playedGame({ levels: ["medium", "medium"] });
    const shots = [...reviewShots(events.slice(0, 16))].filter(
      ({ expertReason, score, odds, bestOdds }) => expertReason && score < 1 && odds < bestOdds,
    );
    const url = await exported(writeLog(events.slice(0, 16)));
    const page = await open(url, { touch: true });
    for (const [player, size] of [
      { width: 375, height: 667 },
      { width: 667, height: 375 },
    ].entries()) {
      const { step, best, bestOdds, expertReason } = shots.find((shot) => shot.player === player);
      await page.setViewportSize(size);
      await page.goto(`${url}#step=${step}&heat=1`);
      const advice = page.locator(".advice", { hasText: EXPERT_REASONS[expertReason] });
      expect(await advice.innerText()).toContain(
        `Graded against the likeliest, ${formatSquare(ruleSets.classic, best)} · ${wholePercent(bestOdds)}%`,
      );
      await expectInSight(page.getByRole("grid").nth(1 - player));
      for (const line of await advice.locator("p").all()) await expectInSight(line);
      const isCovered = await advice
        .locator("p")
        .last()
        .evaluate((line) => {
          const { right, bottom } = line.getBoundingClientRect();
          return !line.contains(document.elementFromPoint(right - 1, bottom - 1));
        });
      expect(isCovered).toBe(false);
    }
    await page.getByText("What these mean").tap();
    for (const words of Object.values(REVIEW_TERMS)) await page.getByText(words).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("on its side, the boards and the step buttons are on the screen", async () => {
    const page = await open(await exported(log), { width: 667, height: 375, touch: true });
    const parts = [page.getByRole("button", { name: "Next step" }), page.getByRole("grid").last()];
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(375);
    }
  });
});

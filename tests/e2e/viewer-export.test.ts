import { expect, test } from "vitest";
import { ruleSets, writeLog } from "../../engine/index.ts";
import { formatSquare } from "../../engine/rules/square.ts";
import { signed, wholePercent } from "../../engine/text/figures.ts";
import { shortGame } from "../inspect/short-game.ts";
import { playedGame } from "../support/games.ts";
import { run, scratch } from "../support/run.ts";
import {
  describeInBrowser,
  eventually,
  exported,
  reviewed,
  scrubber,
  seriousFindings,
  stepOf,
  viewing,
} from "../support/viewer.ts";

describeInBrowser("an export, from file://", (open) => {
  test("its review and heat map are those of battleship review", async () => {
    const rules = { ...ruleSets.eecs183, maxRounds: 9 };
    const log = writeLog(playedGame({ rules, levels: ["easy", "hard"] }).events);
    const cwd = scratch({ "a.jsonl": log });
    const review = async (...args) =>
      JSON.parse((await run(["review", "a.jsonl", "--json", ...args], { cwd })).stdout);
    const { shots, players } = await review();
    const mistakes = shots.filter(({ grade }) => grade === "mistake" || grade === "blunder");
    expect(mistakes.length).toBeGreaterThan(1);

    const page = await open(await exported(log));
    // The first press may come before its grade does.
    for (const { step } of mistakes) {
      await scrubber(page).press("m");
      await eventually(() => stepOf(page)).toBe(step);
    }
    const { step, player, grade, expert, expertOdds } = mistakes.at(-1);
    const moves = page.getByRole("region", { name: "Moves" });
    expect(await moves.textContent()).toContain(`${grade} · `);
    expect(await moves.innerText()).toContain(
      `Expert: ${formatSquare(rules, expert)} · ${wholePercent(expertOdds)}% to hit`,
    );

    await reviewed(page);
    const grades = await page.$$eval("[role=option] [role=img]", (all) =>
      all.map((m) => m.ariaLabel),
    );
    expect(grades).toEqual(shots.map(({ grade }) => grade));
    expect(await page.locator("[aria-label=Review] dd").allInnerTexts()).toEqual(
      players.flatMap(({ accuracy, luck }) => [`${wholePercent(accuracy)}%`, signed(luck)]),
    );

    await page.keyboard.press("h");
    // The board that was just fired at shows the odds before that shot.
    const { cover, layouts } = await review("--step", String(step - 1), "--as", String(player));
    const shotAt = shots.filter((shot) => shot.player === player && shot.step < step);
    for (const { square } of shotAt) cover[square.row][square.col] = null;
    const odds = cover
      .flat()
      .map((count) => (count === null ? null : wholePercent(count / layouts)));
    const cells = page
      .getByRole("grid")
      .nth(1 - player)
      .getByRole("gridcell");
    await eventually(() =>
      cells.evaluateAll((all) => all.map((cell) => /(\S+)%/.exec(cell.ariaLabel)?.[1] ?? null)),
    ).toEqual(odds);

    await page.getByRole("img", { name: "Chart of each player's progress" }).click();
    expect(Math.abs((await stepOf(page)) - 10.5)).toBe(0.5);
  });

  test("names and file names are only ever text", async () => {
    const names = ['</script><img src=x onerror="alert(1)">', "$& <!-- 海\u2028🚢 '\\"];
    const [created, ...rest] = shortGame({ typo: "<img>" }).events;
    const players = names.map((name) => ({ name, kind: "human" }));
    const log = writeLog([{ ...created, players }, ...rest]);
    const file = "<img src=x>$'.jsonl";
    const { url } = await viewing({ [file]: log });

    const library = await open(url);
    expect(await library.locator("tbody bdi").nth(0).textContent()).toBe(names[0]);
    await library.locator("tbody a").click();
    for (const reach of [() => library, async () => open(await exported(log, file))]) {
      const page = await reach();
      await scrubber(page).fill("3");
      expect(await page.locator("h1 bdi").allTextContents()).toEqual(names);
      await page.keyboard.press("i");
      await page.getByText('because "<img>"').waitFor();
      expect(await page.locator("img").count()).toBe(0);
    }
  });

  test("axe finds nothing serious, and nothing spills or shifts, on a desk or a phone", async () => {
    const page = await open(
      `${await exported(`${writeLog(shortGame().events)}oops\n`)}#step=6&heat=1`,
    );
    await reviewed(page);
    for (const [width, colorScheme] of [
      [1280, "light"],
      [320, "dark"],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      for (const panel of ["moves", "inspector"]) {
        expect(await seriousFindings(page), `${width} ${panel}`).toEqual([]);
        const layouts = new Set();
        for (const step of ["0", "3", "9", "6"]) {
          await scrubber(page).fill(step);
          const boxes = await page.$$eval("[role=grid], [role=listbox], section, input", (all) =>
            all.map((part) => JSON.stringify(part.getBoundingClientRect())),
          );
          layouts.add(boxes.join());
        }
        expect(layouts.size, `${width} ${panel}`).toBe(1);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await page.keyboard.press("i");
      }
    }
    await page.keyboard.press("?");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("it follows the system's colours and motion, and remembers a choice of theme", async () => {
    const url = await exported(writeLog(shortGame().events));
    const page = await open(`${url}#step=4`, { colorScheme: "dark" });
    const style = (selector, name) =>
      page.locator(selector).evaluate((part, name) => getComputedStyle(part)[name], name);
    expect(await style(".sight", "animationName")).toBe("none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await style(".sight", "animationName")).toContain("aim");

    expect(await style("body", "backgroundColor")).toBe("rgb(15, 20, 27)");
    await page.getByRole("button", { name: "Light or dark" }).press("Space");
    await page.reload();
    expect(await style("body", "backgroundColor")).toBe("rgb(238, 241, 245)");
  });
});

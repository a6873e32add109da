import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { browserPath, launchBrowser } from "./browser.ts";
import { seriousFindings, watchForProblems } from "./viewer.ts";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
export const SCREENS = [
  ["desktop", DESKTOP],
  ["phone", PHONE],
];

/**
 * Tests that get `person(url, options)`: a page in a browser of that person's own. No script may
 * fail in it, and no other host be asked.
 */
export function describeWithPeople(name, tests) {
  describe.skipIf(!browserPath)(name, () => {
    let browser;
    beforeAll(async () => void (browser = await launchBrowser()));
    afterAll(() => browser.close());

    tests(async (url, options = {}) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(60_000);
      const problems = [];
      context.on("page", (tab) =>
        problems.push(watchForProblems(tab, url, /^WebSocket connection/)),
      );
      const page = await context.newPage();
      onTestFinished(async () => {
        await context.close();
        expect(problems.flat()).toEqual([]);
      });
      await page.goto(url);
      return page;
    });
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const headline = (page, text) => page.locator("h1", { hasText: text }).waitFor();
export const board = (page, owner) => page.locator("[role=grid]").nth(owner);
export const cell = (page, owner, { row, col }) =>
  board(page, owner).locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col);

/** By key, since a click that soon follows a click on Ready may count as its second half. */
export const markReady = (page) => page.getByRole("button", { name: "Ready" }).press("Enter");

export async function resign(page) {
  for (const name of ["Resign", "Yes, resign"])
    await page.getByRole("button", { name, exact: true }).press("Enter");
}

export async function startGame(page, name, opponent) {
  await page.getByLabel(opponent).check();
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start the game");
}

export async function expectAccessible(page) {
  expect(await seriousFindings(page)).toEqual([]);
}

/** All of it shows without scrolling, and none of its text is cut off. */
export async function expectInSight(locator) {
  const faults = await locator.evaluate((element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const isOutside = top < 0 || left < 0 || bottom > clientHeight || right > clientWidth;
    return { isOutside, isCut: element.scrollWidth > element.clientWidth + 1 };
  });
  expect(faults).toEqual({ isOutside: false, isCut: false });
}

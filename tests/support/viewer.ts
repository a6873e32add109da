import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { browserPath, launchBrowser } from "./browser.ts";
import { run, scratch, start } from "./run.ts";

/** Runs `battleship view` in a folder that holds these files, until the test ends. */
export async function viewing(files, target = ".") {
  const cwd = scratch(files);
  const command = start(["view", target, "--port", "0", "--no-open"], { cwd });
  const [, url] = await command.waitFor(/^(http:\S+)\n/);
  return { ...command, cwd, url };
}

/** The two screens that each feature is tried on. */
export const SCREENS = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 375, height: 667, touch: true },
};

/** Waits until `read` gives what the matcher after it wants. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });

/**
 * Tests that share a tab, since a new one costs more than most tests. They get `open(url, options)`,
 * and fail if the page logs an error (but for `options.mayLog`) or asks anything of another host.
 */
export function describeInBrowser(name, tests) {
  describe.skipIf(!browserPath)(name, () => {
    let browser;
    const shared = new Map();
    beforeAll(async () => void (browser = await launchBrowser()));
    afterAll(() => browser.close());

    tests(async (url, options = {}) => {
      const { mayLog, ownTab, colorScheme = "light", width = 1280, height = 720 } = options;
      const { touch = false, timezoneId } = options;
      const kind = { hasTouch: touch, isMobile: touch, timezoneId };
      const key = JSON.stringify(kind);
      const page = (!ownTab && shared.get(key)) || (await browser.newPage(kind));
      if (!ownTab) shared.set(key, page);
      await page.removeAllListeners().goto("about:blank");
      const problems = watchForProblems(page, url, mayLog);
      // This runs before the test's server is stopped, which the page would complain of.
      onTestFinished(async () => {
        await page.removeAllListeners().goto("about:blank");
        expect(problems).toEqual([]);
      });
      page.setDefaultTimeout(60_000);
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.goto(url);
      // An export unpacks its script after the page has loaded.
      if (url.startsWith("file:")) await page.locator("body > *:not(noscript)").first().waitFor();
      return page;
    });
  });
}

export function watchForProblems(page, url, mayLog) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !mayLog?.test(message.text())) problems.push(message.text());
  });
  page.on("request", (request) => {
    const asked = new URL(request.url());
    if (asked.host && asked.host !== new URL(url).host) problems.push(asked.href);
  });
  return problems;
}

export const scrubber = (page) => page.locator("input[type=range]").first();
export const stepOf = async (page) => Number(await scrubber(page).inputValue());
export const lastStepOf = async (page) => Number(await scrubber(page).getAttribute("max"));
export const hashOf = (page) => page.evaluate(() => location.hash);

/** For each board, the word that ends each square's label; at `step`, if one is given. */
export function looksOn(page, step) {
  return page.evaluate(async (step) => {
    if (step !== undefined) {
      const input = Object.assign(document.querySelector("input[type=range]"), { value: step });
      await input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return [...document.querySelectorAll("[role=grid]")].map((grid) =>
      [...grid.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel.split(" ").pop()),
    );
  }, step);
}

export async function seriousFindings(page) {
  await page.evaluate(`globalThis.axe ?? (() => {${axe.source}})(); 0`);
  const violations = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => [id, html, failureSummary]),
    );
}

/** Declares the same tests for each screen. They get an `open` that uses it, and the screen. */
export function describeOnEachScreen(name, tests) {
  describeInBrowser(name, (open) =>
    describe.each(Object.entries(SCREENS))("on a %s", (_, screen) =>
      tests((url, options) => open(url, { ...screen, ...options }), screen),
    ),
  );
}

/** The address of a log's export, which is then all that is left of the log. */
export async function exported(log, name = "a.jsonl") {
  const cwd = scratch({ [name]: log });
  expect((await run(["export", name, "-o", "a.html"], { cwd })).code).toBe(0);
  rmSync(join(cwd, name));
  return pathToFileURL(join(cwd, "a.html")).href;
}

export const reviewed = (page) => page.locator("[aria-label=Review][aria-busy=false]").waitFor();

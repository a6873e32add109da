import { isAscii } from "node:buffer";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { writeLog } from "../../engine/index.ts";
import { listen } from "../../engine/web/listen.ts";
import { playedGame } from "../support/games.ts";
import { describeOnEachScreen, eventually, seriousFindings } from "../support/viewer.ts";

const SCRIPT = readFileSync(createRequire(import.meta.url).resolve("battleship/viewer"));

test("battleship/viewer is one script in ASCII, under 100 kB gzipped", () => {
  expect(gzipSync(SCRIPT).length).toBeLessThan(100_000);
  expect(isAscii(SCRIPT)).toBe(true);
});

/** A site that allows nothing inline, with the element in two kinds of flex row. */
const STRICT_SITE = {
  "/strict": `<!doctype html><html lang="en"><title>Strict</title><link rel="icon" href="site.css">
    <meta http-equiv="content-security-policy" content="default-src 'self'">
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="site.css">
    <section><p>${"Words beside the game. ".repeat(60)}</p><battleship-replay></battleship-replay></section>
    <section><div><battleship-replay src="game.jsonl"></battleship-replay></div></section>
    <script src="early.js"></script><script src="viewer.js"></script>`,
  "/site.css": "section { display: flex }",
  "/early.js": `Object.assign(document.querySelector("battleship-replay"), { src: "game.jsonl", step: 7 })`,
};
const TYPES = { js: "text/javascript", css: "text/css", jsonl: "text/plain" };

/** A blog whose own styles would wreck the boards, and which counts the keys that reach it. */
async function blog(body) {
  const page = `<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width">
    <style>body { margin: 0; line-height: 3 } button, svg, [role=grid] { display: none }</style>
    <script>keys = 0; addEventListener("keydown", () => keys++)</script>
    <script src="viewer.js"></script><main><h1>Two games</h1><p class="muted">Text</p>${body}</main>`;
  const files = {
    ...STRICT_SITE,
    "/": page,
    "/viewer.js": SCRIPT,
    "/game.jsonl": writeLog(playedGame().events),
  };
  const server = createServer(({ url }, response) => {
    const type = TYPES[url.split(".")[1]] ?? "text/html";
    response.writeHead(url in files ? 200 : 404, { "content-type": `${type}; charset=utf-8` });
    response.end(files[url]);
  });
  const { url, close } = await listen(server, 0);
  onTestFinished(close);
  return url;
}

const stepsOf = (page) =>
  page.getByRole("slider").evaluateAll((all) => all.map(({ value }) => Number(value)));

describeOnEachScreen("<battleship-replay>", (open) => {
  test("stands twice on a page, fits 320 px, and keeps its styles and keys to itself", async () => {
    const page = await open(
      await blog(`<battleship-replay src="game.jsonl" step="12" as="0"></battleship-replay>
        <div style="display: flex; width: 320px"><battleship-replay src="game.jsonl"></battleship-replay></div>`),
    );
    await eventually(() => stepsOf(page)).toEqual([12, 2]);
    const [first, second] = await page.locator("battleship-replay").all();
    const unknown = (element) => element.getByRole("gridcell", { name: /unknown$/ }).count();
    expect([await unknown(first), await unknown(second)]).toEqual([95, 0]);
    const spilling = await second.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("button, select, input, [role=grid]")]
        .map((part) => part.getBoundingClientRect())
        .filter(({ left, right, width }) => left < 0 || right > 320 || width === 0),
    );
    expect(spilling).toEqual([]);
    expect(await page.locator("main > p").evaluate((p) => getComputedStyle(p).color)).toBe(
      "rgb(0, 0, 0)",
    );

    await page.keyboard.press("ArrowRight");
    await second.getByRole("button", { name: "Next step" }).click();
    await page.keyboard.press("ArrowRight");
    expect([await stepsOf(page), await page.evaluate("keys")]).toEqual([[12, 4], 1]);
    await first.evaluate((element) => element.setAttribute("step", "20"));
    await eventually(() => stepsOf(page)).toEqual([20, 4]);
    expect(new URL(page.url()).hash).toBe("");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("under a strict policy, it is styled, holds its width, and keeps what was set early", async () => {
    const url = await blog("");
    const page = await open(`${url}strict`);
    await eventually(() => stepsOf(page)).toEqual([7, 2]);
    for (const element of await page.locator("battleship-replay").all()) {
      expect((await element.boundingBox()).width).toBeGreaterThanOrEqual(280);
      const { width, height } = await element.getByRole("gridcell").first().boundingBox();
      expect(width).toBeGreaterThan(10);
      expect(height).toBeCloseTo(width, 0);
    }
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("says why a log cannot be shown", async () => {
    const url = await blog('<battleship-replay src="gone.jsonl"></battleship-replay>');
    const page = await open(url, { mayLog: /404/ });
    expect(await page.getByRole("alert").innerText()).toBe(
      "gone.jsonl cannot be loaded: its server answers 404.",
    );
  });
});

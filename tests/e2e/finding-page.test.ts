import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { withPageData } from "../../engine/formats/page-data.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { describeInBrowser, eventually, scrubber, seriousFindings } from "../support/viewer.ts";

const NOTHING = {
  ...{
    program: "./game",
    check: "result",
    message: "",
    rule: "",
    where: "",
    stdin: "",
    stderr: "",
  },
  ...{ needs: [], args: [], calls: [], files: {} },
  ...{ expectedLine: null, printedLine: null, line: null, output: null },
};
const pane = (page, name) => page.getByRole("region", { name, exact: true });
/** Each line with what is said of its end. */
const linesOf = (page, name) =>
  pane(page, name)
    .locator("pre")
    .evaluateAll((lines) => lines.map((line) => line.textContent + line.dataset.end));
const isInSight = (mark) =>
  mark.evaluate((it) => {
    const { left, top, height } = it.getClientRects()[0];
    return document.elementFromPoint(left + 2, top + height / 2) === it;
  });

describeInBrowser("a finding's page", (open) => {
  function show(finding, log = "", view, options) {
    const data = {
      kind: "export",
      name: "game.jsonl",
      base64: btoa(log),
      view,
      finding: { ...NOTHING, ...finding },
    };
    const html = withPageData(readFileSync(join(ROOT, "dist/index.html"), "utf8"), data);
    const folder = scratch({ "game.html": html });
    return open(pathToFileURL(join(folder, "game.html")).href, { height: 640, ...options });
  }

  test("opens on the fault, with the input as typed and both outputs at their difference", async () => {
    const files = { "grid1.txt": "1A 1B\r\n\r\n", "grid2.txt": "3F 3H" };
    const [cwd, stdin] = [scratch(files), "Kim y y 3\n\n3f\n8A\n"];
    const { stdout } = await run(["play", "--log", "a.jsonl"], { cwd, input: stdin });
    const expected = "padding\n".repeat(5000) + stdout;
    const actual = expected.replace("(3,F) hit", "(3,F) <img src=x>\u202e");
    const at = expected.indexOf("Kim (3,F)");
    const output = { actual, at, expected, expectedAt: at };
    const finding = {
      message: "the shot is <b>wrong</b>",
      rule: "A hit is a hit.",
      stdin,
      files,
      output,
    };
    const log = readFileSync(join(cwd, "a.jsonl"), "utf8");
    const page = await show(finding, log, "step=3&panel=inspector");

    expect(await pane(page, "Finding").innerText()).toMatch(
      /The shot is <b>wrong<\/b>\s+The rule: A hit/,
    );
    expect(await page.title()).toContain("The shot is");
    expect(await linesOf(page, "What is typed (stdin.txt)")).toEqual([
      "Kim y y 3↵",
      "↵ empty line",
      "3f↵",
      "8A↵",
    ]);
    expect(await linesOf(page, "grid1.txt")).toEqual(["1A 1B↵ CRLF", "↵ empty line CRLF"]);
    expect(await linesOf(page, "grid2.txt")).toEqual(["3F 3H no line end"]);
    const marks = page.locator("mark");
    expect(await marks.allTextContents()).toEqual(["<img src=x><U+202E>", "hit"]);
    for (const mark of await marks.all()) expect(await isInSight(mark)).toBe(true);

    await eventually(() =>
      pane(page, "Script").locator("[aria-current=step]").innerText(),
    ).toContain("3f");
    await scrubber(page).fill("1");
    expect(await page.getByRole("option").filter({ hasText: "◆" }).innerText()).toMatch(/^3\s/);
    const [diamond, track] = await Promise.all(
      [page.getByRole("img", { name: "The fault" }), scrubber(page)].map((it) => it.boundingBox()),
    );
    // The timeline runs from the menu's four steps to step 4.
    expect((diamond.x - track.x) / (track.width - diamond.width)).toBeCloseTo(7 / 8);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test.each([
    [
      "a function",
      {
        message: "pos.read(s) is wrong",
        calls: ["pos.read(s);"],
        printedLine: "row 0",
        expectedLine: "row 7",
      },
      /pos.read\(s\) is wrong.*pos.read\(s\);.*gave\s+row 0.*should be\s+row 7/s,
    ],
    [
      "a compile error",
      { message: "no build", check: "compile", stderr: "a.cpp:2: <T>" },
      /compiler said\s+a.cpp:2: <T>/,
    ],
    [
      "a conversation that stops",
      {
        message: "it stops",
        stdin: "A1\n",
        output: { actual: "Fire: A1\n", at: 9, expected: null, expectedAt: 0 },
      },
      /Fire: A1\s+nothing more is printed/,
    ],
  ])("shows %s, which has no game, on a phone", async (_, finding, text) => {
    const page = await show(finding, "", undefined, { width: 375, colorScheme: "dark" });
    expect(await page.locator("main").innerText()).toMatch(text);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousFindings(page)).toEqual([]);
  });
});

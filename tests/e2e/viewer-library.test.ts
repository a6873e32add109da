import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ruleSets, writeLog } from "../../engine/index.ts";
import { lockLog } from "../../engine/store/log-lock.ts";
import { listen } from "../../engine/web/listen.ts";
import { viewerRoutes } from "../../engine/web/viewer-routes.ts";
import { shortGame } from "../inspect/short-game.ts";
import { ROOT, scratch, start } from "../support/run.ts";
import {
  describeInBrowser,
  eventually,
  hashOf,
  lastStepOf,
  looksOn,
  seriousFindings,
  stepOf,
  viewing,
} from "../support/viewer.ts";

const { events } = shortGame();
const LINES = events.map((event) => writeLog([event]));

function logOf(name, day, steps = events.length) {
  const [created, ...rest] = events.slice(0, steps);
  const players = [{ name, kind: "human" }, created.players[1]];
  return writeLog([{ ...created, at: `2020-01-${day}T12:00:00.000Z`, players }, ...rest]);
}

const firstWords = async (page) =>
  (await page.locator("tbody a").allInnerTexts()).map((text) => text.split(/\s/)[0]);

describeInBrowser("the library and live games", (open) => {
  test("games are listed, searched and sorted, and a bad file spoils nothing", async () => {
    const { url } = await viewing({
      "1.jsonl": logOf("Mia", 11),
      "2.jsonl": logOf("Zoe", 13, 5),
      "3.jsonl": logOf("Abe", 12),
      "bad.jsonl": Buffer.from([0, 255, 10]),
    });
    const page = await open(url);
    await eventually(() => firstWords(page)).toEqual(["Zoe", "Abe", "Mia", "bad.jsonl"]);
    const rows = await page.locator("tbody tr").allInnerTexts();
    expect(rows[0]).toContain("Unfinished");
    expect(rows[1]).toMatch(/Abe vs Player 2.*eecs183\s+Abe won\s+Fleet sunk\s+3\s.*2020/s);
    expect(rows[3]).toMatch(/bad.jsonl:1: .*Damaged/s);
    expect(await page.getByRole("link", { name: "Play", exact: true }).count()).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousFindings(page)).toEqual([]);
    }

    await page.getByRole("button", { name: "Players" }).click();
    expect(await firstWords(page)).toEqual(["Abe", "bad.jsonl", "Mia", "Zoe"]);
    await page.getByRole("button", { name: "Players" }).click();
    await page.getByRole("searchbox").fill("WON eecs");
    expect(await firstWords(page)).toEqual(["Mia", "Abe"]);

    await page.getByRole("link", { name: "Abe" }).click();
    await eventually(() => hashOf(page)).toBe("#game=3.jsonl&step=2&as=all");
    await page.goBack();
    await eventually(() => firstWords(page)).toEqual(["Mia", "Abe"]);
  });

  test("the library recovers from a proxy's error page", async () => {
    const folder = scratch({ "1.jsonl": logOf("Mia", 11) });
    const html = readFileSync(join(ROOT, "dist/index.html"), "utf8");
    const routes = viewerRoutes({ folder, page: html });
    let [isDown, refusals] = [false, 0];
    const server = createServer((request, response) => {
      if (!isDown) return routes(request, response);
      refusals++;
      response.writeHead(502).end();
    });
    const served = await listen(server, 0);
    onTestFinished(served.close);
    const page = await open(served.url, { mayLog: /^Failed to load resource/ });
    await eventually(() => firstWords(page)).toEqual(["Mia"]);

    isDown = true;
    server.closeAllConnections();
    await eventually(() => refusals).toBeGreaterThan(0);
    writeFileSync(join(folder, "2.jsonl"), logOf("Zoe", 13));
    isDown = false;
    await eventually(() => firstWords(page)).toEqual(["Zoe", "Mia"]);
  });

  test("a long library is drawn a page at a time, and searched whole", async () => {
    const logs = Array.from({ length: 230 }, (_, n) => [`${n}.jsonl`, logOf(`N${n}x`, 10)]);
    const page = await open((await viewing(Object.fromEntries(logs))).url);
    await page.getByRole("button", { name: "Show more" }).click();
    expect(await page.locator("tbody tr").count()).toBe(200);
    await page.getByRole("searchbox").fill("n99x");
    expect(await firstWords(page)).toEqual(["N99x"]);
  });

  test("a log opens from the file picker or by a drop, and any other file says why not", async () => {
    const page = await open((await viewing({})).url);
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open a log" }).click();
    await (await chooser).setFiles(join(scratch({ "p.jsonl": logOf("Pia", 10) }), "p.jsonl"));
    await page.getByRole("heading", { name: "Pia vs" }).waitFor();

    const drop = async (text) => {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "d.jsonl"));
        return transfer;
      }, text);
      await page.dispatchEvent("main", "drop", { dataTransfer });
    };
    await drop(logOf("Dot", 10, 6));
    await page.getByRole("heading", { name: "Dot vs" }).waitFor();
    expect(await lastStepOf(page)).toBe(5);
    await drop("hello\n");
    expect(await page.getByRole("alert").innerText()).toContain('line 1: broken JSON: "hello"');
  });

  test("a game played in a terminal appears, and grows move by move", async () => {
    const { url, cwd } = await viewing({});
    const page = await open(url);
    await page.getByText("No games yet").waitFor();
    const args = ["--rules", ruleSets.classic.name, "--opponent", "easy", "--name", "Tess"];
    const { child } = start(["play", "random", "random", ...args, "--log", "t.jsonl"], { cwd });
    await page.getByRole("link", { name: "Tess" }).click();
    await eventually(() => stepOf(page)).toBe(2);
    child.stdin.write("A1\n");
    await eventually(() => stepOf(page)).toBe(4);
    expect((await looksOn(page))[1][0]).toMatch(/miss|hit/);
  });

  test("a growing log shows only whole lines, and leaves the user's step alone", async () => {
    const { url, cwd } = await viewing({ "a.jsonl": LINES.slice(0, 5).join("") });
    const append = (text) => appendFileSync(join(cwd, "a.jsonl"), text);
    onTestFinished(lockLog(join(cwd, "a.jsonl"), false).release);
    const page = await open(`${url}#step=4`);
    await eventually(() => lastStepOf(page)).toBe(4);
    append(LINES[5] + LINES[6].slice(0, 40));
    await page.getByText("line 7 is torn").waitFor();
    expect([await stepOf(page), await lastStepOf(page)]).toEqual([4, 5]);
    expect(await page.getByRole("alert").count()).toBe(0);

    await page.getByRole("button", { name: "Live" }).click();
    expect(await hashOf(page)).toContain("step=last");
    append(LINES[6].slice(40));
    await eventually(() => stepOf(page)).toBe(6);
    await page.keyboard.press("ArrowLeft");
    append(LINES.slice(7).join(""));
    await eventually(() => lastStepOf(page)).toBe(9);
    expect(await stepOf(page)).toBe(5);
    await eventually(() => page.getByRole("listbox").getByRole("img").count()).toBe(5);
  });

  test("a log that is missing is said to be, and opens once it is there", async () => {
    const { url, cwd } = await viewing({});
    const page = await open(`${url}#game=soon.jsonl`, { mayLog: /404/ });
    expect(await page.getByRole("alert").innerText()).toBe("There is no log named soon.jsonl.");
    writeFileSync(join(cwd, "soon.jsonl"), LINES.join(""));
    expect(await lastStepOf(page)).toBe(9);
  });

  test("under a proxy's path the page works, and a host's library links to its games", async () => {
    const routes = viewerRoutes({
      folder: scratch({ "a.jsonl": logOf("Abe", 10) }),
      hostsGames: true,
      showsFolder: false,
      page: readFileSync(join(ROOT, "dist/index.html"), "utf8"),
    });
    const proxy = createServer((request, response) => {
      if (!request.url.startsWith("/sea/")) return response.writeHead(404).end();
      routes(Object.assign(request, { url: request.url.slice("/sea".length) }), response);
    });
    const { url, close } = await listen(proxy, 0);
    onTestFinished(close);
    const page = await open(`${url}sea/`);
    const play = page.getByRole("link", { name: "Play", exact: true });
    expect(await play.evaluate((link) => link.href)).toBe(`${url}sea/play/`);
    await page.getByRole("link", { name: "Abe" }).click();
    expect(await page.getByText("battleship resume").innerText()).toContain("resume a.jsonl ");
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readLog, writeLog } from "../../engine/index.ts";
import { startGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { run, scratch } from "../support/run.ts";
import {
  describeInBrowser,
  eventually,
  exported,
  seriousFindings,
  viewing,
} from "../support/viewer.ts";

const box = (page, name) => page.getByRole("textbox", { name });
const said = (page, name) => box(page, name).locator("+ div").innerText();
const detail = (page) => page.getByRole("group", { name: "This step's transition" }).innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const eventsOf = (log) => readLog(log).events.map((event) => ({ ...event, at: "", id: "" }));

/** Downloads the script, and holds its log against what the real command makes of its files. */
async function repeatsInTheTerminal(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const unzipped = Object.entries(unzipSync(readFileSync(await download.path())));
  const files = Object.fromEntries(unzipped.map(([name, bytes]) => [name, strFromU8(bytes)]));
  const cwd = scratch(files);
  const [program, ...args] = files["command.txt"].trim().split(" ");
  expect(program).toBe("battleship");
  await run([...args, "--log", "again.jsonl"], { cwd });
  const events = eventsOf(files["game.jsonl"]);
  expect(eventsOf(readFileSync(join(cwd, "again.jsonl"), "utf8"))).toEqual(events);
  return events;
}

describeInBrowser("editing a script", (open) => {
  test("in an export, a broken script is mended, and the saved game stays as it was", async () => {
    const cwd = scratch({ "grid1.txt": "1A 1B", "grid2.txt": "3F 3H" });
    await run(["play", "--log", "a.jsonl"], { cwd, input: "Alice y y 3\n3F 8A\n3Q 8B\n3H\n" });
    const url = await exported(readFileSync(join(cwd, "a.jsonl")));
    const page = await open(`${url}#panel=inspector&step=5`);
    await press(page, "Edit");
    await eventually(() => said(page, "stdin.txt")).toMatch(/^Line 3: .*"3Q" is off the board/);
    expect(await page.getByText("first change").count()).toBe(0);

    const script = box(page, "stdin.txt");
    await script.fill((await script.inputValue()).replace("3Q", "3g"));
    await page.getByRole("button", { name: "first change 5" }).waitFor();
    expect(await detail(page)).toMatch(/^Alice fires at \(3,G\) and hits/);
    expect((await repeatsInTheTerminal(page)).at(-1)).toMatchObject({ winner: 0, rounds: 3 });

    await box(page, "grid2.txt").fill("3A 3H");
    await eventually(() => said(page, "grid2.txt")).toMatch(/^Line 1: .*8 squares long/);
    await expect(box(page, "grid2.txt").evaluate((it) => it.matches(":focus"))).resolves.toBe(true);
    expect(await seriousFindings(page)).toEqual([]);

    await press(page, "Back to the saved game");
    await eventually(() => detail(page)).toContain('"3Q" is off the board');
    await press(page, "Edit");
    expect(await script.inputValue()).toContain("3g");
  });

  test("from the front door, a blank script plays the computer as the command does", async () => {
    const page = await open((await viewing({})).url, { colorScheme: "dark" });
    await page.getByRole("link", { name: "Try a script" }).first().click();
    await box(page, "stdin.txt").pressSequentially("Bo n n 2 3f 4G");
    expect(await repeatsInTheTerminal(page)).toHaveLength(7);

    await page.getByLabel("Rules").selectOption("salvo");
    await page.getByLabel("Opponent").selectOption("expert");
    await box(page, "Seed").fill("-x");
    await box(page, "stdin.txt").fill("a1, b2 # two\nK1 c3 d4 e5 resign");
    const events = await repeatsInTheTerminal(page);
    expect(events[0]).toMatchObject({ seed: "-x", players: [{}, { kind: "expert" }] });
    expect(events.at(-1)).toMatchObject({ winner: 1, reason: "forfeit" });
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("a bot's shots become a file, and house rules come with the download", async () => {
    const players = [
      { name: "Ann", kind: "human" },
      { name: "Bot", kind: "bot" },
    ];
    const game = startGame({ rules: { ...ruleSets.classic, size: 7 }, players, seed: "s" });
    for (const player of [0, 1]) game.submit({ type: "place", player });
    for (const player of [0, 1]) game.submit({ type: "fire", player, square: "B2" });
    const page = await open(`${await exported(writeLog(game.events))}#panel=inspector`);
    await press(page, "Edit");
    await box(page, "opponent.txt").fill("C3");
    await page.getByRole("button", { name: "first change 4" }).waitFor();
    expect((await repeatsInTheTerminal(page))[4].square).toEqual({ row: 2, col: 2 });
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { viewOf } from "../../engine/game/view.ts";
import { chooseShot, readLog, ruleSets, writeLog } from "../../engine/index.ts";
import { playedGame } from "../support/games.ts";
import {
  describeOnEachScreen,
  eventually,
  exported,
  hashOf,
  lastStepOf,
  reviewed,
  scrubber,
  seriousFindings,
  stepOf,
  viewing,
} from "../support/viewer.ts";

function gameOf(kinds, rules = { ...ruleSets.classic, maxRounds: 6 }) {
  const [created, ...rest] = playedGame({ rules, levels: ["easy", "hard"] }).events;
  const players = created.players.map((player, at) => ({ ...player, kind: kinds[at] }));
  return [{ ...created, players }, ...rest];
}

const unshot = (page, board) =>
  page
    .getByRole("grid")
    .nth(board)
    .getByRole("gridcell", { name: /water$/ })
    .last();

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download the line" }).click(),
  ]);
  return readLog(readFileSync(await download.path(), "utf8"));
}

describeOnEachScreen("a what-if line", (open) => {
  test("in an export, the log's computer answers, and the line is graded, inspected and saved", async () => {
    const events = gameOf(["human", "hard"]);
    const page = await open(`${await exported(writeLog(events))}#step=4`);
    await unshot(page, 1).click();
    await page.getByRole("heading", { name: "What if from step 4" }).waitFor();
    await eventually(() => lastStepOf(page)).toBe(6);
    await reviewed(page);
    await eventually(() => page.getByRole("listbox").getByRole("img").count()).toBe(4);
    expect(await seriousFindings(page)).toEqual([]);

    const line = await downloaded(page);
    expect(line.fault).toBeNull();
    expect(line.events.slice(0, 5)).toEqual([
      { ...events[0], whatIfFrom: 4 },
      ...events.slice(1, 5),
    ]);
    expect(line.events[5].square).not.toEqual(events[5].square);
    const view = viewOf(line.events.slice(0, 6), 1);
    expect(line.events[6].square).toEqual(chooseShot("hard", view, events[0].seed));

    await page.getByRole("button", { name: "Inspector" }).click();
    const detail = page.getByRole("group", { name: "This step's transition" });
    expect(await detail.innerText()).toContain("turns.player0");
    await page.reload();
    await eventually(() => lastStepOf(page)).toBe(6);
    await page.getByRole("button", { name: "Drop the line" }).click();
    expect([await stepOf(page), await lastStepOf(page)]).toEqual([4, events.length - 1]);
    expect(await hashOf(page)).not.toContain("line=");

    // A line that is begun and dropped with no shot in it displaces nothing.
    for (const key of "wwi") await page.keyboard.press(key);
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole("button", { name: "Last line" }).click();
    expect(await stepOf(page)).toBe(6);
    const first = await hashOf(page);
    await scrubber(page).fill("4");
    await page
      .getByRole("grid")
      .nth(1)
      .getByRole("gridcell", { name: /water$/ })
      .first()
      .click();
    await eventually(() => stepOf(page)).toBe(6);
    expect(await hashOf(page)).not.toBe(first);
    await page.keyboard.press("u");
    await eventually(() => hashOf(page)).toBe(first);
  });

  test("a link that was taken while the computer aimed shows its shot", async () => {
    const url = await exported(writeLog(gameOf(["human", "hard"])));
    const page = await open(`${url}#step=5&from=4&line=J10&by=you-hard`);
    await eventually(() => stepOf(page)).toBe(6);
    await page.goto(`${url}#step=5&from=5&by=you-hard`);
    await eventually(() => hashOf(page)).toMatch(/step=6.*from=5&line=/);
  });

  test("a level that is handed the side to move fires at once", async () => {
    const page = await open(`${await exported(writeLog(gameOf(["human", "human"])))}#step=4`);
    await page.getByRole("button", { name: "What if" }).click();
    await page.getByRole("combobox", { name: "Who fires for Alice" }).selectOption("hard");
    await eventually(() => stepOf(page)).toBe(5);
  });

  test("between two people, the user fires for both, and the file is never changed", async () => {
    const log = writeLog(gameOf(["human", "human"], { ...ruleSets.salvo, maxRounds: 2 }));
    const { url, cwd } = await viewing({ "a.jsonl": log }, "a.jsonl");
    const page = await open(`${url}#step=6`);
    await scrubber(page).waitFor();
    for (const board of [1, 0, 0]) await unshot(page, board).click();
    const { events } = await downloaded(page);
    expect(events.slice(7).map(({ player }) => player)).toEqual([0, 1, 1]);
    expect(readFileSync(join(cwd, "a.jsonl"), "utf8")).toBe(log);
  });
});

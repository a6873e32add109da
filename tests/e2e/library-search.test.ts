import { expect, test } from "vitest";
import { createGame, ruleSets, writeLog } from "../../engine/index.ts";
import {
  describeOnEachScreen,
  eventually,
  scrubber,
  seriousFindings,
  viewing,
} from "../support/viewer.ts";

/** A game that `loser` forfeits. */
function logOf(
  names,
  loser,
  { reason = "resigned", rules = "classic", at = "2020-12-05T12:00:00Z" } = {},
) {
  const game = createGame({
    rules: ruleSets[rules],
    players: names.map((name) => ({ name, kind: "bot" })),
  });
  game.submit({ type: "forfeit", player: loser, reason });
  return writeLog(game.events.map((event) => ({ ...event, at })));
}

const LOGS = {
  "a.jsonl": logOf(["dens2", "Student 12"], 1),
  "b.jsonl": logOf(["dens2", "Núñez"], 0, { reason: "crashed", rules: "salvo" }),
  "c.jsonl": logOf(["dens21", "Student 3"], 1, { at: "2020-12-31T23:30:00Z" }),
};

const listed = async (page) =>
  (await page.locator("tbody small").allTextContents())
    .map((name) => name[0])
    .sort()
    .join("");

describeOnEachScreen("the library", (open) => {
  test("answers who won and who lost, under which rules, and how it ended", async () => {
    const page = await open((await viewing(LOGS)).url, { timezoneId: "Asia/Tokyo" });
    const answers = {
      "dens2 won": "a",
      "dens2 lost": "b",
      "nunez beat dens2": "b",
      crashed: "b",
      resigned: "ac",
      salvo: "b",
      "Student 12": "a",
      "2021-01-01": "c",
      "2020-12-31": "",
    };
    for (const [query, games] of Object.entries(answers)) {
      await page.getByRole("searchbox").fill(query);
      await eventually(async () => [query, await listed(page)]).toEqual([query, games]);
    }
    await page.getByRole("searchbox").fill("dens2");
    await page.getByText("dens2 won 1 and lost 1").waitFor();
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("tells names apart that share words, takes any form of a verb, and counts no what-if line", async () => {
    const { url } = await viewing({
      "a.jsonl": logOf(["Ada Lovelace", "Ada"], 1),
      "b.jsonl": logOf(["Ada Lovelace", "Ada"], 0),
      "c.jsonl": logOf(["Ji Won", "Always Wins"], 1, { reason: "crashed" }),
      "d.jsonl": logOf(["Ada", "Bob"], 1).replace("{", '{"whatIfFrom":0,'),
    });
    const page = await open(url);
    await page.getByText(/^\s*3 games/).waitFor();
    const answers = {
      "Ada Lovelace won": "a",
      "ada wins": "b",
      "Lovelace, Ada beats ada": "a",
      "ada lost to ada lovel": "a",
      "ji won": "c",
      "ada's losses": "a",
      "ji won won": "c",
      "ji won lost": "",
      "always wins crashes": "c",
      "what-if": "d",
    };
    for (const [query, games] of Object.entries(answers)) {
      await page.getByRole("searchbox").fill(query);
      await eventually(async () => [query, await listed(page)]).toEqual([query, games]);
    }
    await page.getByRole("searchbox").fill("ada");
    await page.getByText("Ada won 1 and lost 1").waitFor();
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("keeps its search and its place when a game is opened and left", async () => {
    const many = Array.from({ length: 60 }, (_, at) => [`${at}.jsonl`, LOGS["a.jsonl"]]);
    const page = await open((await viewing({ ...LOGS, ...Object.fromEntries(many) })).url);
    await page.getByRole("searchbox").fill("dens2 won");
    const link = page.locator("tbody a").nth(50);
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate("scrollY");
    await link.click();
    await scrubber(page).waitFor();
    // The game takes a step, as it may in autoplay, after Back and before the page hears of it.
    await page.evaluate(() =>
      addEventListener("popstate", () =>
        dispatchEvent(new KeyboardEvent("keydown", { key: "Home" })),
      ),
    );
    await page.goBack();
    expect(await page.getByRole("searchbox").inputValue()).toBe("dens2 won");
    expect(top).toBeGreaterThan(1000);
    await eventually(() => page.evaluate("scrollY")).toBe(top);
  });
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { enter, logNames, proxyTo, serve } from "../hosting/support.ts";
import {
  cell,
  describeWithPeople,
  expectAccessible,
  follow,
  headline,
  markReady,
  press,
  resign,
  SCREENS,
  startGame,
} from "../support/hosted-page.ts";
import { ROOT, scratch, start } from "../support/run.ts";
import { eventually, scrubber, stepOf } from "../support/viewer.ts";

/** `npm start -- --port 0 --no-open`, with its logs in this folder. */
async function npmStart(folder) {
  const demo = start(["--port", "0", "--no-open"], {
    cwd: ROOT,
    cli: join(ROOT, "scripts/demo.js"),
    env: { BATTLESHIP_LOGS: folder },
  });
  // A kill would leave the script's server running.
  onTestFinished(() => (demo.child.kill("SIGTERM"), demo.exited));
  const [url] = await demo.waitFor(/^http\S+(?=\n)/m);
  return { ...demo, url };
}

const unfinished = (page) =>
  page
    .getByRole("region", { name: "Your games" })
    .getByRole("link")
    .allInnerTexts()
    .then((rows) => rows.map((row) => row.replace(/\s+/g, " ")));

test("npm start ends its output with the address, and runs beside serve and itself", async () => {
  const folder = scratch();
  const demos = [await npmStart(folder), await npmStart(folder)];
  for (const { url } of [...demos, await serve({ folder })]) {
    const ada = await enter(`${url}play/a`);
    expect(await ada.ask({ type: "sit", rules: "classic", opponent: "easy" })).toBeNull();
  }
  const [{ child, exited, url }] = demos;
  child.kill("SIGINT");
  const { code, stdout } = await exited;
  expect([code, stdout.split("\n").slice(-2)]).toEqual([130, [url, ""]]);
  expect(logNames(folder)).toHaveLength(2 + 3);
});

describeWithPeople("the front door", (person) => {
  describe.each(SCREENS)("on a %s", (_, screen) => {
    test("after npm start: the demo, the sample games and the computer", async () => {
      const { url } = await npmStart(scratch());
      const page = await person(url, screen);
      await scrubber(page).fill("5");
      expect(await stepOf(page)).toBe(5);
      await expectAccessible(page);

      await follow(page, "Games");
      const samples = page.locator("a[href*='game=samples']");
      await eventually(() => samples.count()).toBe(readdirSync(join(ROOT, "logs/samples")).length);
      await samples.first().click();
      await scrubber(page).fill("7");

      await follow(page, "Play");
      await startGame(page, "Ada", "Hard");
      await markReady(page);
      await headline(page, "Your turn");
      await cell(page, 1, { row: 4, col: 4 }).click();
      await page.getByText(/^Computer fires at/).waitFor();
      await page.goto(url);
      await scrubber(page).waitFor();
      await eventually(() => unfinished(page)).toEqual([
        "Computer (hard) classic · round 2 Your turn",
      ]);
      await expectAccessible(page);
    });

    test("a waiting room warns of its local link and is cancelled; an unseen ending is told once", async () => {
      const { url, room, folder } = await serve();
      const page = await person(room("a"), screen);
      await startGame(page, "Ada", "A friend");
      await page.getByRole("heading", { name: "This link works only on this computer" }).waitFor();
      await expectAccessible(page);
      await press(page, "Cancel");
      await page.waitForURL(`${url}play/`);
      expect(readdirSync(folder).filter((name) => name.endsWith(".room"))).toEqual([]);

      await page.goto(room("b"));
      await startGame(page, "Ada", "A friend");
      await headline(page, "Waiting for your friend");
      await follow(page, "Library");
      const bob = await enter(room("b"));
      await bob.ask({ type: "sit", rules: "classic", name: "Bob" });
      await bob.ask({ type: "forfeit" });
      await page.getByRole("link", { name: "Bob classic Over: you won" }).click();
      await headline(page, "You win!");
      const answer = page.waitForResponse(/seats$/);
      await follow(page, "Library");
      expect(await (await answer).json()).toEqual([]);
    });

    test("a server's front page leads back to this browser's games, and to a rematch", async () => {
      const server = await serve();
      const { url } = await proxyTo(server.url);
      const page = await person(url, screen);
      await follow(page, "Play");
      await startGame(page, "Ada", "A friend");
      await markReady(page);
      const room = page.url();
      await follow(page, "Library");
      await eventually(() => unfinished(page)).toEqual([
        "A free seat classic Waiting for your friend",
      ]);

      const bob = await enter(room);
      await bob.ask({ type: "sit", rules: "classic", name: "<b>Bob" });
      await bob.ask({ type: "place" });
      await page.getByRole("link", { name: "<b>Bob classic Place your ships" }).click();
      await headline(page, "Your turn");
      await cell(page, 1, { row: 0, col: 0 }).click();
      await resign(page);
      await press(page, "Rematch");
      await bob.until(({ status }) => status.players[0].wantsRematch);
      await follow(page, "Library");
      await bob.ask({ type: "rematch" });
      await page.getByRole("link", { name: "<b>Bob classic Place your ships" }).click();
      await headline(page, "Place your ships");
      expect(page.url()).toBe(`${url}play/${bob.status.next}`);
    });
  });
});

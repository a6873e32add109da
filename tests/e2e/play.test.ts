import { expect, test } from "vitest";
import { shipSquares } from "../../engine/rules/ship.ts";
import { FLEET_FILE, HITS, logsIn, MISSES, proxyTo, serve } from "../hosting/support.ts";
import {
  cell,
  describeWithPeople,
  expectAccessible,
  headline,
  markReady,
  press,
  resign,
  startGame,
} from "../support/hosted-page.ts";
import { scratch, start } from "../support/run.ts";
import { looksOn } from "../support/viewer.ts";

describeWithPeople("playing in the browser", (person) => {
  const looks = async (page, owner) => (await looksOn(page))[owner];
  const fleetSquares = (folder, player) =>
    logsIn(folder)[0].states.at(-1).boards[player].ships.flatMap(shipSquares);

  test("two people play a whole game behind a proxy, with a watcher, a rematch and the review", async () => {
    const { url, folder } = await serve();
    const proxy = await proxyTo(url);
    const NAME = "<img src=x onerror=alert(1)>";
    const ada = await person(`${proxy.url}play/`);
    await expectAccessible(ada);
    await startGame(ada, NAME, "A friend");
    const link = await ada.getByLabel("The room's link").inputValue();
    expect(link).toMatch(/\/games\/play\/[0-9a-f]{32}$/);
    await expectAccessible(ada);
    await press(ada, "Ready");
    const arranged = await looks(ada, 0);
    await ada.reload();
    await ada.getByText("Your fleet is ready.").waitFor();
    expect(await looks(ada, 0)).toEqual(arranged);

    const bob = await person(link, {
      hasTouch: true,
      colorScheme: "dark",
      viewport: { width: 375, height: 700 },
    });
    await headline(bob, `${NAME} invites you`);
    await press(bob, "Join the game");
    await markReady(bob);
    await headline(ada, "Your turn");
    const watcher = await person(`${link}/`);
    await headline(watcher, "Round 1, <img src=x onerr… to move");
    const seen = [looks(ada, 1), looks(bob, 0), looks(watcher, 0), looks(watcher, 1)];
    expect(new Set((await Promise.all(seen)).flat())).toEqual(new Set(["unknown"]));

    await cell(bob, 0, { row: 0, col: 0 }).tap();
    await bob.getByText("It is not your turn yet.").waitFor();
    const [targets, answers] = [fleetSquares(folder, 1), fleetSquares(folder, 0)];
    for (const [round, square] of targets.entries()) {
      await headline(ada, "Your turn");
      await ada.getByText(`Round ${round + 1}`, { exact: true }).waitFor();
      await cell(ada, 1, square).dblclick();
      if (round === targets.length - 1) break;
      await headline(bob, "Your turn");
      await cell(bob, 0, answers[round]).tap();
      await headline(bob, "is aiming");
      if (round === 3) await bob.reload();
      if (round === 6) proxy.cut();
    }

    await headline(ada, "You win!");
    await headline(bob, "You lose");
    await bob.getByText("<img src=x onerr… wins in 17 rounds").waitFor();
    await headline(watcher, "wins in 17 rounds");
    expect((await looks(bob, 0)).filter((look) => look === "ship")).toHaveLength(1);
    expect(await bob.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(logsIn(folder)[0].events).toHaveLength(3 + 33 + 1);
    await expectAccessible(bob);

    await press(ada, "Rematch");
    await press(bob, "Accept the rematch");
    for (const page of [ada, bob]) await headline(page, "Place your ships");
    expect(ada.url()).toBe(bob.url());
    expect(ada.url()).not.toBe(link);

    await watcher.getByRole("link", { name: "Review the game" }).click();
    await watcher
      .getByText(/accuracy/i)
      .first()
      .waitFor();
  });

  test("a browser, by keyboard alone, plays a terminal", async () => {
    const { room } = await serve();
    const terminal = start(["join", room("a"), "fleet.txt", "--name", "Tess"], {
      cwd: scratch({ "fleet.txt": FLEET_FILE }),
    });
    terminal.child.stdin.end(MISSES.join(" "));
    await terminal.waitFor(/Waiting/, "stderr");

    const page = await person(room("a"));
    await page.getByLabel("Your name").fill("Bea");
    await page.keyboard.press("Enter");
    // One ship to a row from the top left, clear of the terminal's shots.
    for (let place = 0; place < 5; place++) {
      const ship = page.getByRole("button", { name: /^\w+, [A-J]/ }).nth(place);
      await ship.focus();
      if (!/, ([A-J])\d+-\1/.test(await ship.getAttribute("aria-label")))
        await page.keyboard.press("Enter");
      const [, row, col] = /, ([A-J])(\d+)/.exec(await ship.getAttribute("aria-label"));
      const down = place - (row.charCodeAt(0) - 65);
      const keys = [
        ...new Array(col - 1).fill("ArrowLeft"),
        ...new Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
      ];
      for (const key of keys) await page.keyboard.press(key);
    }
    await markReady(page);

    for (const [round, hit] of HITS.entries()) {
      await page.getByText(`Tess fires at ${MISSES[round]}: miss`).waitFor();
      if (round === 0) await cell(page, 0, { row: 0, col: 0 }).focus();
      const keys = round === 0 ? [] : hit.endsWith("1") ? ["Home", "ArrowDown"] : ["ArrowRight"];
      for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    }
    await headline(page, "You win!");
    expect(await terminal.exited).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Bea wins in 17 rounds\.\n$/),
    });
  });

  test("another seat's link holds for its own tab, and the browser keeps the seat it had", async () => {
    const { room } = await serve();
    const token = "t".repeat(32);
    await start(["join", `${room("a")}#seat=${token}`]).waitFor(/Waiting/, "stderr");
    const own = await person(room("a"));
    await press(own, "Join the game");
    await headline(own, "Place your ships");

    const borrowed = await own.context().newPage();
    await borrowed.goto(`${room("a")}#seat=${token}`);
    await headline(borrowed, "Player 2 is placing ships");
    await Promise.all([borrowed.reload(), own.reload()]);
    await headline(borrowed, "Player 2 is placing ships");
    await headline(own, "Place your ships");
  });

  test("against the computer: dragging, a second tab, a restarted server, resigning", async () => {
    const server = await serve();
    const page = await person(`${server.url}play/`);
    await startGame(page, "Ada", "Expert");
    const [carrier, destroyer] = [/^Carrier/, /^Destroyer/].map((name) =>
      page.getByRole("button", { name }),
    );
    async function dragToCorner(ship) {
      await ship.hover({ position: { x: 10, y: 10 } });
      await page.mouse.down();
      await page.mouse.move(0, 0, { steps: 3 });
      await page.mouse.up();
    }
    await dragToCorner(carrier);
    await dragToCorner(destroyer);
    expect(await destroyer.getAttribute("aria-label")).toMatch(/^Destroyer, A1-(A2|B1)$/);
    await page.getByText(/Not yet: the ship .* overlaps/).waitFor();
    expect(await page.getByRole("button", { name: "Ready" }).isDisabled()).toBe(true);
    await press(page, "Random");
    await press(page, "Ready");

    await headline(page, "Your turn");
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await headline(tab, "Your turn");
    await server.kill();
    await tab.getByText("The connection is lost").waitFor();
    await cell(tab, 1, { row: 4, col: 4 }).click();
    await server.again();
    await page.getByText(/^Computer fires at/).waitFor();
    await page.getByText(/^Ada fires at E5/).waitFor();

    await resign(page);
    await tab.getByText("Computer wins by forfeit").waitFor();
    await press(page, "Rematch");
    await headline(page, "Place your ships");
    await press(page, "Ready");
    await page.getByText(/^Computer fires at/).waitFor();
    await headline(page, "Your turn");
  });
});

import { describe, expect, test } from "vitest";
import { shipSquares } from "../../engine/rules/ship.ts";
import { enter, logsIn, serve } from "../hosting/support.ts";
import {
  board,
  cell,
  describeWithPeople,
  expectAccessible,
  expectInSight,
  follow,
  headline,
  markReady,
  PHONE_ON_ITS_SIDE,
  press,
  resign,
  SCREENS,
  startGame,
} from "../support/hosted-page.ts";
import { start } from "../support/run.ts";
import { eventually, looksOn } from "../support/viewer.ts";

const shotsIn = (folder) => logsIn(folder)[0].events.filter(({ type }) => type === "shot.fired");
const focusOf = (page) => page.evaluate(() => document.activeElement.ariaLabel);

describeWithPeople("the table", (person) => {
  describe.each(SCREENS)("on a %s", (_, screen) => {
    test("a ready fleet, two players of one name, a hit, the ending and a rematch offer", async () => {
      const { room, folder } = await serve();
      const NAME = "Wilhelmina Montgomery-Fitzgerald";
      const first = await person(room("a"), screen);
      await startGame(first, NAME, "A friend");
      const help = await first.getByText("Drag a ship").innerText();
      expect(/click|Tab|keys/.test(help)).toBe(!screen.hasTouch);
      await first.getByRole("button", { name: "Ready" }).dblclick();
      const [arranged] = await looksOn(first);

      const page = await first.context().newPage();
      await first.close();
      await page.goto(room("a"));
      await page.getByText("Your fleet is ready.").waitFor();
      const bob = await enter(room("a"));
      await bob.ask({ type: "sit", rules: "classic", name: NAME });
      await bob.ask({ type: "place" });
      await headline(page, "Your turn");
      expect((await looksOn(page))[0]).toEqual(arranged);
      await page.getByRole("heading", { name: `${NAME} (2)` }).waitFor();

      await cell(page, 1, { row: 0, col: 0 }).click();
      await headline(page, "is aiming");
      await cell(page, 1, { row: 0, col: 1 }).click();
      await page.getByText("It is not your turn yet.").waitFor();
      await bob.until(({ events }) => events.length === 4);
      await bob.fire(shipSquares(logsIn(folder)[0].states.at(-1).boards[0].ships[0])[0]);
      await headline(page, "Your turn");
      expect(await page.getByText("It is not your turn yet.").count()).toBe(0);
      for (const part of [board(page, 0), board(page, 1), page.locator("[role=log].hurt")]) {
        await expectInSight(part);
      }
      await expectAccessible(page);

      await bob.ask({ type: "forfeit" });
      await headline(page, "You win!");
      await expectInSight(page.getByText(/wins by forfeit after 1 round · .* resigns/));
      await press(page, "Rematch");
      await bob.until(({ status }) => status.players[0].wantsRematch);
      bob.socket.close();
      await page.getByText("has left. Your offer stands.").waitFor();
      await expectAccessible(page);
      await page.reload();
      await page.getByRole("button", { name: "Rematch offered" }).waitFor();
      await follow(page, "Review the game");

      const back = await enter(room("a"), bob.token);
      await back.ask({ type: "rematch" });
      await page.goBack();
      const link = page.getByRole("link", { name: "Go to the rematch" });
      const address = await link.evaluate(({ href }) => href);
      expect(address).toBe(room(back.status.next));
      const tab = await page.context().newPage();
      await tab.goto(address);
      await headline(tab, "Place your ships");
    });

    test("a double tap or Enter on Ready fires nothing, and the keys go on to the board", async () => {
      const { room, folder } = await serve();
      const page = await person(room("a"), screen);
      await startGame(page, "Ada", "Medium");
      await page.getByRole("heading", { name: "Computer medium" }).waitFor();
      // The second tap counts as made with the first, however long the page takes over the game.
      await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
      const { x, y } = await page.getByRole("button", { name: "Ready" }).boundingBox();
      await page.mouse.click(x + 9, y + 9);
      await headline(page, "Your turn");
      const again = { clientX: x + 9, clientY: y + 9, detail: 2 };
      await cell(page, 1, { row: 9, col: 9 }).dispatchEvent("click", again);

      expect(await focusOf(page)).toBe("Fire at Computer");
      for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) {
        await page.keyboard.press(key);
      }
      await page.getByText(/^Computer fires at/).waitFor();
      expect(shotsIn(folder)).toMatchObject([{ square: { row: 0, col: 1 } }, { player: 1 }]);
    });

    test("house rules: the lobby's form, why a ship may not lie there, shots left, sure water", async () => {
      const { url, folder } = await serve();
      const page = await person(`${url}play/`, screen);
      for (const preset of ["salvo", "russian"]) await page.getByLabel(preset).waitFor();
      await page.getByLabel("Your own").check();
      await page.getByLabel("Board size").fill("");
      await page.getByText("a board is a whole number of squares wide, from 5 to 26").waitFor();
      await page.getByLabel("Board size").fill("5");
      await page.getByLabel("Ships' lengths").fill("6 2");
      await page.getByText('a ship is 1 to 5 squares long, not "6"').waitFor();
      await page.getByLabel("Ships' lengths").fill("5 4 3 3 2");
      await page.getByLabel("Ships may touch").selectOption("none");
      await page.getByText("these ships cannot all lie on a 5×5 board and keep apart").waitFor();
      expect(await page.getByRole("button", { name: "Start the game" }).isDisabled()).toBe(true);
      await expectAccessible(page);
      await page.getByLabel("Ships' lengths").fill("1, 1");
      await page.getByLabel("A turn is").selectOption("salvo");
      await startGame(page, "Ada", "Easy");

      const ships = page.getByRole("button", { name: /, [A-E]\d/ });
      const toCorner = ["ArrowUp", "ArrowLeft"].flatMap((key) => new Array(4).fill(key));
      for (const key of toCorner) await ships.first().press(key);
      for (const key of [...toCorner, "ArrowDown", "ArrowRight"]) await ships.last().press(key);
      await page.getByText(/touches .* at A1; ships may not touch, even at a corner/).waitFor();
      await ships.last().press("ArrowDown");
      await markReady(page);

      await expectInSight(page.getByText("Round 1 · 2 shots left"));
      const { row, col } = logsIn(folder)[0].states.at(-1).boards[1].ships[0].start;
      await cell(page, 1, { row, col }).click();
      await page.getByText("Round 1 · 1 shot left").waitFor();
      const beside = cell(page, 1, { row, col: col === 0 ? 1 : col - 1 });
      expect(await beside.getAttribute("aria-label")).toMatch(/must be water$/);
      await beside.click();
      await page.getByText(/^[A-E]\d must be water\.$/).waitFor();
      expect(shotsIn(folder)).toHaveLength(1);
      await expectAccessible(page);
    });

    test("both players see the clock run, and a player who lets it run out loses", async () => {
      const { url, room } = await serve();
      const ada = await person(`${url}play/`, screen);
      await ada.getByLabel("Clock").fill("600");
      await startGame(ada, "Ada", "A friend");
      await markReady(ada);
      const bob = await person(ada.url(), screen);
      await bob.getByText("600 seconds a move").waitFor();
      await press(bob, "Join the game");
      await markReady(bob);
      await headline(bob, "Ada is aiming");
      for (const page of [ada, bob]) {
        const clock = page.getByRole("timer", { name: "Ada's clock" });
        const before = await clock.innerText();
        await eventually(() => clock.innerText()).not.toBe(before);
        await expectInSight(clock);
        expect(await page.getByRole("timer", { name: "Player 2" }).innerText()).toBe("10:00");
      }
      await expectAccessible(ada);

      await ada.goto(room("quick"));
      await ada.getByLabel("Clock").fill("1");
      await startGame(ada, "Ada", "Easy");
      // Placing has a minute, whatever the clock.
      await eventually(() => ada.getByRole("timer").innerText()).toMatch(/^0:[1-5]\d$/);
      await markReady(ada);
      await headline(ada, "You lose");
      await expectInSight(ada.getByText("Ada forfeits on time"));
    });
  });

  test("a terminal player takes no rematch, and a phone on its side shows both boards", async () => {
    const { room } = await serve();
    const terminal = start(["join", room("a"), "--name", "Tess"]);
    await terminal.waitFor(/Waiting/, "stderr");
    const page = await person(room("a"), PHONE_ON_ITS_SIDE);
    await press(page, "Join the game");
    await markReady(page);
    await headline(page, "Tess is aiming");
    for (const owner of [0, 1]) await expectInSight(board(page, owner));

    terminal.child.stdin.end("resign");
    await page.getByText("Tess takes no rematch.").waitFor();
    expect(await page.getByRole("button", { name: "Rematch" }).count()).toBe(0);
    await follow(page, "Start another game");
    await headline(page, "New game");
  });

  test("on a phone on its side, neither one tap on a small square nor two on Resign is final", async () => {
    const { room, folder } = await serve();
    const page = await person(room("a"), PHONE_ON_ITS_SIDE);
    await startGame(page, "Ada", "Easy");
    await markReady(page);
    await headline(page, "Your turn");
    await cell(page, 1, { row: 0, col: 0 }).tap();
    await expectInSight(page.getByText("Tap A1 again to fire."));
    expect(shotsIn(folder)).toEqual([]);
    await cell(page, 1, { row: 0, col: 0 }).tap();
    await page.getByText(/^Computer fires at/).waitFor();

    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
    const { x, y } = await page.getByRole("button", { name: "Resign" }).boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 30, y + 15);
    await expectAccessible(page);
    await press(page, "Play on");
    expect(logsIn(folder)[0].states.at(-1).outcome).toBeNull();
  });

  test("a browser that keeps nothing holds its seat, with no token in the address", async () => {
    const { room } = await serve();
    const page = await person(room("a"));
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => undefined }),
    );
    await page.goto(room("b"));
    await startGame(page, "Ada", "Easy");
    await resign(page);
    await press(page, "Rematch");
    await headline(page, "Place your ships");
    await page.reload();
    await headline(page, "Place your ships");
    expect(page.url()).toMatch(/\/play\/[0-9a-f]{32}$/);
  });
});

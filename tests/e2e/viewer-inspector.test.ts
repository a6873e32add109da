import { expect, test } from "vitest";
import { gameMachine, writeLog } from "../../engine/index.ts";
import { shortGame } from "../inspect/short-game.ts";
import { readFileSync } from "node:fs";
import { ROOT, scratch, start } from "../support/run.ts";
import { describeInBrowser, eventually, scrubber, stepOf, viewing } from "../support/viewer.ts";

const pathsUnder = ({ states }) =>
  Object.values(states).flatMap((state) => [
    state.path.join(".") + (state.type === "parallel" ? " parallel" : ""),
    ...pathsUnder(state),
  ]);
const labelsOf = (page, selector) =>
  page.$$eval(selector, (all) =>
    all.map((it) => it.ariaLabel ?? it.firstElementChild.textContent.replace(/, taken .*/, "")),
  );
const lit = (page) => labelsOf(page, "svg [aria-current=true]");
const detail = (page) => page.getByRole("group", { name: "This step's transition" }).innerText();
const listed = async (page) => (await page.locator("[role=option] .seq").allInnerTexts()).join(" ");

describeInBrowser("the inspector", (open) => {
  async function openInspector({
    log = writeLog(shortGame().events),
    view = "",
    height = 1000,
  } = {}) {
    const { url } = await viewing({ "a.jsonl": log }, "a.jsonl");
    const page = await open(`${url}#panel=inspector${view}`, { height });
    await scrubber(page).waitFor();
    return page;
  }

  test("the statechart is the machine's, and lights up with each step's verdicts", async () => {
    const page = await openInspector();
    expect((await labelsOf(page, "g:has(> .box)")).sort()).toEqual(
      pathsUnder(gameMachine.root)
        .map((path) => `State ${path}`)
        .sort(),
    );
    await scrubber(page).fill("3");
    expect(await detail(page)).toMatch(/^Player 1 keeps the turn .* "3P" is off the board/);
    await page.getByRole("region", { name: "Step 3" }).getByText("line 7").waitFor();

    await page.keyboard.press("ArrowRight");
    expect(await lit(page)).toEqual([
      "State turns",
      "State turns.player1",
      "Arrow shot.fired [isPlayer0] from turns.player0 to turns.player1",
    ]);
    expect(await detail(page)).toMatch(
      /sinksLastShip: false.*isPlayer0: true.*countShot.*\(3,F\).*ship → hit.*afloat/s,
    );
    expect(await page.locator("dd .bad").count()).toBe(0);
    const faint = await labelsOf(page, "svg .never");
    expect(faint.map((label) => /\[(\w+)/.exec(label)?.[1] ?? "onDone").join(" ")).toBe(
      "onDone hitShootsAgain salvoHasShotsLeft endsLastRound hitShootsAgain salvoHasShotsLeft",
    );
    await page.keyboard.press("End");
    expect(await lit(page)).toContain("State over");
  });

  test("a search, a kind, a state or a square lists its steps", async () => {
    const page = await openInspector();
    const search = page.getByRole("searchbox");
    // Each of these letters is also one of the page's keys.
    await search.pressSequentially("shot.fired -hit -sunk");
    expect([await listed(page), await stepOf(page)]).toEqual(["5 6", 2]);
    await search.clear();
    await page.getByRole("button", { name: /^Refused/ }).click();
    await page.getByRole("option", { name: "move.refused" }).click();
    expect([await listed(page), await stepOf(page)]).toEqual(["3", 3]);
    await page.getByRole("button", { name: /^All/ }).click();

    await page.getByRole("button", { name: "State decided" }).click();
    expect(await listed(page)).toBe("8 9");
    await page.getByRole("button", { name: "Clear the filter" }).click();
    await page.getByRole("grid").last().getByRole("gridcell", { name: "(3,F)" }).click();
    expect(await listed(page)).toBe("2 4 6 8");
  });

  test("the keyboard alone reaches a square, without moving the step", async () => {
    const page = await openInspector();
    await page.getByRole("button", { name: "Download the log" }).focus();
    for (const key of ["Tab", "ArrowRight", "ArrowDown", "ArrowUp", "ArrowLeft", "Space"]) {
      await page.keyboard.press(key);
    }
    expect([await listed(page), await stepOf(page)]).toEqual(["1 7", 2]);
    await page.keyboard.press("Tab");
    expect(await labelsOf(page, "[role=grid]:focus-within")).toEqual(["Player 2's waters"]);
  });

  const sample = (name) => readFileSync(`${ROOT}/logs/samples/${name}.jsonl`, "utf8");
  /** The chart's states and labels that are not wholly on the screen and within their pane. */
  const outOfSight = (page, selector) =>
    page.getByRole("group", { name: "Statechart" }).evaluate((chart, selector) => {
      const pane = chart.parentElement.getBoundingClientRect();
      const hidden = [...chart.querySelectorAll(selector)].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const isInPane = left >= pane.left && right <= pane.right && bottom <= pane.bottom;
        return !isInPane || top < pane.top || right > innerWidth || bottom > innerHeight;
      });
      return hidden.map((part) => part.textContent);
    }, selector);

  test.each([
    ["russian", "hitShootsAgain"],
    ["salvo", "salvoHasShotsLeft"],
  ])("under %s the chart is whole at 1280×720, and lights %s", async (name, guard) => {
    const page = await openInspector({ log: sample(name), height: 720 });
    await page.getByRole("searchbox").fill(`${guard}: true`);
    await page.locator("[role=option]").first().click();
    expect((await lit(page)).at(-1)).toContain(`[${guard} & `);
    expect(await outOfSight(page, "[role=button]")).toEqual([]);
  });

  test("on a phone the lit arrow and a refusal are kept in sight", async () => {
    const page = await openInspector({ view: "&step=4" });
    await page.setViewportSize({ width: 375, height: 700 });
    const body = page.getByRole("group", { name: "This step's transition" });
    await body.evaluate((pane) => pane.scrollTo(0, 999));
    expect(await body.evaluate((pane) => pane.scrollTop)).toBeGreaterThan(0);
    await page.keyboard.press("ArrowLeft");
    await eventually(() => body.evaluate((pane) => pane.scrollTop)).toBe(0);
    await page.getByRole("group", { name: "Statechart" }).scrollIntoViewIfNeeded();
    for (const step of ["0", "4", "8", "9"]) {
      await scrubber(page).fill(step);
      await eventually(() => outOfSight(page, "[aria-current=true]:has(> .label)")).toEqual([]);
    }
  });

  test("seen as a player, it looks the same whatever comes later", async () => {
    const { events } = shortGame();
    const seen = [];
    for (const log of [writeLog(events), writeLog(events.slice(0, 6))]) {
      const page = await openInspector({ log, view: "&as=0&step=5" });
      await page.getByRole("grid").last().getByRole("gridcell", { name: "(3,F)" }).click();
      expect(await listed(page)).toBe("2 4");
      await page.getByRole("button", { name: "Clear the filter" }).click();
      seen.push(await page.getByRole("region", { name: "State inspector" }).textContent());
    }
    expect(seen[0]).toBe(seen[1]);
    expect(seen[0]).toContain('"3P" off-board');
  });

  test("play --inspect opens on the game, and follows it", async () => {
    const game = start(
      ["play", "random", "random", "--rules", "classic", "--opponent", "easy", "--inspect"],
      { cwd: scratch() },
    );
    const [, address] = await game.waitFor(/Inspector: (\S+)\n/, "stderr");
    const page = await open(address);
    await eventually(() => stepOf(page)).toBe(2);
    game.child.stdin.write("Z9\n");
    await eventually(() => detail(page)).toContain('"Z9" is off the board');
  });
});

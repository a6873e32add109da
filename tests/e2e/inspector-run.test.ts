import { expect, test } from "vitest";
import { run, scratch, start } from "../support/run.ts";
import { GRIDS } from "../support/scripts.ts";
import { describeInBrowser, eventually, seriousFindings, viewing } from "../support/viewer.ts";

const BROKEN = "Alice\ny\ny\n3\n3F\n8A\n3Q\n8B\n3H\n";

const pane = (page, name) => page.getByRole("region", { name, exact: true });
const detail = (page) => page.getByRole("group", { name: "This step's transition" }).innerText();
const output = (page) => pane(page, "Output").innerText();
const listed = async (page) => (await page.locator("[role=option] .seq").allInnerTexts()).join(" ");
const selected = (page) => page.locator("[role=option][aria-selected=true] .seq").innerText();
const lit = (page) =>
  page.$$eval("svg [aria-current=true]", (all) =>
    all.map((it) => it.firstElementChild.textContent.replace(/, taken .*/, "")),
  );
/** Each row of the script pane, without its line number. */
const words = (page) =>
  pane(page, "Script")
    .locator("button.word")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].slice(1).map((cell) => cell.textContent.trim())),
    )
    .then((rows) => rows.map((cells) => cells.filter(Boolean).join(" ")));

describeInBrowser("a whole run in the inspector", (open) => {
  /** With no input, stdin is left open. */
  async function inspect(input, { args = [], files = GRIDS, height = 1000 } = {}) {
    const command = start(["play", ...args, "--inspect"], { cwd: scratch(files) });
    const [, address] = await command.waitFor(/Inspector: (\S+)\n/, "stderr");
    if (input !== undefined) {
      command.child.stdin.end(input);
      await command.waitFor(/Press Ctrl-C/, "stderr");
    }
    return { ...command, page: await open(address, { height }) };
  }

  test.each([
    ["no name", "", "end", "name", "expected a name", []],
    ["too long a name", "x".repeat(101), "end", "name", "longer than 100", [/no move$/]],
    [
      "a bad first answer",
      "Alice\nmaybe\ny\n",
      "m1 m2",
      "badAnswer",
      'stdin:2: "maybe" is not y or n',
      ["Alice name", "maybe your fleet ✕ refused", "y unread"],
    ],
    [
      "a bad second answer",
      "Alice\ny\n3\n3F\n",
      "m1 m2 m3",
      "badAnswer",
      'stdin:3: "3" is not y or n',
      ["Alice name", "y your fleet", "3 CPU's fleet ✕ refused", "3F unread"],
    ],
    ["no second answer", "Alice y", "m1 m2 end", "cpuFleet", "expected y or n", [/Alice/, /^y/]],
    [
      "a word for a choice",
      "Alice yy play 3F",
      "m1 m2 m3 m4",
      "notAChoice",
      '"play" is not a menu choice',
      ["Alice name", "y your fleet", "y CPU's fleet", "play choice ✕ refused", "3F unread"],
    ],
    [
      "no choice",
      "Alice y y 9",
      "m1 m2 m3 m4 m5",
      "done",
      "the input ended at the menu",
      [/Alice/, /^y/, /^y/, "9 choice ✕ refused"],
    ],
  ])("a script with %s ends on its cause", async (_, input, steps, state, cause, rows) => {
    const { page } = await inspect(input);
    await eventually(() => detail(page)).toContain(cause);
    expect([await listed(page), await selected(page)]).toEqual([steps, steps.split(" ").at(-1)]);
    expect(await lit(page)).toContain(`State ${state}`);
    expect(await words(page)).toEqual(
      rows.map((row) => (row instanceof RegExp ? expect.stringMatching(row) : row)),
    );
  });

  test.each([
    ["eecs183", "m1 m2 m3 end"],
    ["classic", "end"],
  ])("under %s, a bad fleet file is the last step", async (rules, steps) => {
    const options = { args: ["bad.txt", "--rules", rules], files: { "bad.txt": "what" } };
    const { page } = await inspect("Alice y n 3", options);
    await eventually(() => detail(page)).toContain("bad.txt:1:");
    expect(await listed(page)).toBe(steps);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("the page is there before the first word, and follows the menu into the game", async () => {
    const { page, child } = await inspect();
    await eventually(() => output(page)).toContain("Enter your name:");
    child.stdin.write("Alice\ny\n");
    await eventually(() => listed(page)).toBe("m1 m2 now");
    child.stdin.write("y\n3\n3F\n");
    await eventually(() => listed(page)).toBe("m1 m2 m3 m4 0 1 2 3");
    await eventually(() => output(page)).toContain("Alice (3,F) hit");
    child.stdin.end();
    await eventually(() => detail(page)).toContain("Input ended in round 1");
    await page.reload();
    await eventually(() => selected(page)).toBe("end");
  });

  test("each word shows whose move it became, and leads to its step", async () => {
    const { page } = await inspect(BROKEN, { height: 1200 });
    await eventually(async () => (await words(page)).slice(4)).toEqual([
      "3F Alice hit",
      "8A CPU miss",
      "3Q Alice ✕ refused",
      "8B Alice miss",
      "3H CPU miss",
    ]);
    await pane(page, "Script").getByRole("button", { name: "3Q" }).click();
    expect(await selected(page)).toBe("5");
    expect(await pane(page, "Script").locator("[aria-current=step]").innerText()).toContain("3Q");
    expect(await output(page)).toMatch(/enter your move:\s+Alice you entered an invalid position/);
    const arrow = page.getByRole("button", { name: "[isPlayer0] from turns.player0 to turns" });
    expect(await arrow.locator(".count").textContent()).toBe("2");
    await page.keyboard.press("ArrowDown");
    expect(await selected(page)).toBe("6");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("a resumed game shows the words before it, and names its input", async () => {
    const cwd = scratch({ ...GRIDS, "more.txt": "8c" });
    await run(["play", "--log", "a.jsonl"], { cwd, input: "Alice y y 7 3 3F" });
    const command = start(["resume", "a.jsonl", "--input", "more.txt", "--inspect"], { cwd });
    const page = await open((await command.waitFor(/Inspector: (\S+)\n/, "stderr"))[1]);
    await eventually(async () => (await words(page)).slice(5)).toEqual([
      "3F Alice hit",
      "8c CPU miss",
    ]);
    expect(await page.locator("main").innerText()).not.toContain("stdin");
    await pane(page, "Script").getByRole("button", { name: "refused" }).click();
    expect(await detail(page)).toContain('"7" is not one of the choices 1 to 4');
  });

  test("a missing script of the opponent's is the last step", async () => {
    const { page } = await inspect("", { args: ["--opponent", "script:none.txt"] });
    await eventually(() => detail(page)).toContain("none.txt");
  });

  test("words are shown as they were typed, with those that made no move", async () => {
    const args = ["--rules", "classic", "--opponent", "human"];
    const { page } = await inspect("help (a, 1), 2b # two\nresign C3 # over\nD4", { args });
    await eventually(() => words(page)).toEqual([
      "help no move",
      expect.stringMatching(/^\(a, 1\) Player 1/),
      expect.stringMatching(/^2b Player 2/),
      "# two no move",
      "resign Player 1 forfeit",
      "C3 unread",
      "# over unread",
      "D4 unread",
    ]);
  });

  test("a saved log has the menu before step 0, and its address finds it again", async () => {
    const { url, cwd } = await viewing(GRIDS);
    await run(["play", "--log", "a.jsonl"], { cwd, input: BROKEN });
    const page = await open(`${url}#game=a.jsonl&step=0&panel=inspector`);
    await pane(page, "Game statechart").waitFor();
    await page.keyboard.press("ArrowLeft");
    await eventually(() => page.url()).toContain("menu=4");
    await page.reload();
    await pane(page, "Menu statechart").waitFor();
    expect(await lit(page)).toContain("State playing.emulation");
    expect(await output(page)).toContain("Starting game with CPU EMULATION");
    expect(await page.getByRole("slider", { name: "Step" }).inputValue()).toBe("-1");
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createGame, ruleSets, writeLog } from "../../engine/index.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { launchBrowser } from "../support/browser.ts";
import { playedGame } from "../support/games.ts";
import { fleet, STANDARD_FLEET } from "../support/notation.ts";
import { CLI, median, node, report } from "./measure.ts";

const JUMPS = 60;
const PASSES = 5;
const LOGS = 10_000;

export default async function viewer() {
  const folder = mkdtempSync(join(tmpdir(), "battleship-"));
  const browser = await launchBrowser();
  try {
    await measureJumps(browser, folder);
    await measureLibrary(browser, join(folder, "logs"));
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

/** Both players sweep the board at an even pace, repeating shots, and never hit the last ship. */
function gameOf(rounds) {
  const game = createGame({ rules: { ...ruleSets.umbc, maxRounds: rounds }, seed: "bench" });
  for (const player of [0, 1]) game.submit({ type: "place", player, ships: fleet(STANDARD_FLEET) });
  for (let player; (player = game.state.turn) !== null;) {
    const swept = Math.floor((Math.min(99, rounds) * (game.state.step - 2)) / (2 * rounds));
    game.submit({ type: "fire", player, square: squareAt(10, 99 - swept) });
  }
  return game;
}

async function measureJumps(browser, folder) {
  const pages = [];
  for (const rounds of [20, 1000]) {
    const [log, html] = [join(folder, `${rounds}.jsonl`), join(folder, `${rounds}.html`)];
    writeFileSync(log, writeLog(gameOf(rounds).events));
    node([CLI, "export", log, "-o", html]);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(pathToFileURL(html).href);
    await page.locator("[aria-label=Review][aria-busy=false]").waitFor({ timeout: 600_000 });
    pages.push(page);
  }
  const bare = statSync(join(folder, "20.html")).size - statSync(join(folder, "20.jsonl")).size;
  report("an export, less its game", bare / 1000, "kB", { atMost: 400 });

  for (const panel of ["", ", inspector open"]) {
    // The games take turns, and each jump counts at its best, which leaves out others' noise.
    const best = pages.map(() => new Array(JUMPS).fill(Infinity));
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [game, page] of pages.entries()) {
        const times = await page.evaluate(timeJumps, JUMPS);
        best[game] = best[game].map((time, jump) => Math.min(time, times[jump]));
      }
    }
    const [short, long] = best.map(median);
    report(`a jump, 1,000 rounds against 20${panel}`, long / short, "×", {
      atMost: 2,
      detail: `${long.toFixed(1)} ms against ${short.toFixed(1)} ms`,
    });
    for (const page of pages) await page.keyboard.press("i");
  }
}

/** Runs in the page. Each time runs from the scrubber's event until its frame has been painted. */
async function timeJumps(jumps) {
  const scrubber = document.querySelector("input[type=range]");
  const times = [];
  for (let jump = 1; jump <= jumps; jump++) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    // The golden ratio spreads the jumps evenly, each far from the one before.
    scrubber.value = Math.round(((jump * 0.618034) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    await scheduler.postTask(() => null, { priority: "user-blocking" });
    times.push(performance.now() - began);
  }
  return times;
}

async function measureLibrary(browser, folder) {
  mkdirSync(folder);
  const log = writeLog(playedGame().events);
  for (let n = 0; n < LOGS; n++) {
    writeFileSync(join(folder, `${n}.jsonl`), log.replace("Alice", `Player${n}x`));
  }
  const server = spawn(process.execPath, [CLI, "view", folder, "--port", "0", "--no-open"]);
  try {
    const url = String(await once(server.stdout, "data")).trim();
    const page = await browser.newPage();
    const time = async (label, act, shown) => {
      const began = performance.now();
      await act();
      await page.getByRole("status").getByText(shown).waitFor();
      report(`a library of 10,000 logs: ${label}`, performance.now() - began, "ms");
    };
    await time("first visit", () => page.goto(url), "10000 games");
    await time("a reload", () => page.reload(), "10000 games");
    await time("a search", () => page.fill("[type=search]", "player9999x"), "1 of 10000");
  } finally {
    server.kill();
  }
}

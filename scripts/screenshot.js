// `npm run screenshot`: plays a seeded game, exports it, and photographs the page for the docs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runnerImport } from "vite";

const PICTURES = {
  "docs/viewer.png": { colorScheme: "dark", address: "step=47" },
  "docs/inspector.png": { colorScheme: "light", address: "step=47&panel=inspector" },
};

const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { writeLog } = await load("./engine/formats/log.ts");
const { playedGame } = await load("./tests/support/games.ts");
const { launchBrowser } = await load("./tests/support/browser.ts");

const folder = mkdtempSync(join(tmpdir(), "battleship-"));
const [log, html] = [join(folder, "game.jsonl"), join(folder, "game.html")];
const game = playedGame({ seed: "a", levels: ["medium", "hard"], names: ["Ada", "Grace"] });
writeFileSync(log, writeLog(game.events));
execFileSync(process.execPath, ["dist/cli.js", "export", log, "-o", html], { stdio: "pipe" });

const browser = await launchBrowser();
for (const [path, { colorScheme, address }] of Object.entries(PICTURES)) {
  const viewport = { width: 1400, height: 895 };
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL(html)}#${address}`);
  await page.getByRole("slider").waitFor();
  await page.locator("[aria-busy=true]").waitFor({ state: "detached", timeout: 600_000 });
  await page.screenshot({ path });
  console.log(path);
}
await browser.close();
rmSync(folder, { recursive: true });

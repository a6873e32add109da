// `npm run screenshot`: plays two seeded games, exports them, and photographs the pages for the docs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runnerImport } from "vite";

const PICTURES = {
  "docs/viewer.png": { game: "game", colorScheme: "dark", address: "step=47" },
  "docs/inspector.png": { game: "broken", colorScheme: "light", address: "step=5&panel=inspector" },
};

const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { writeLog } = await load("./engine/formats/log.ts");
const { playedGame } = await load("./tests/support/games.ts");
const { launchBrowser } = await load("./tests/support/browser.ts");

const folder = mkdtempSync(join(tmpdir(), "battleship-"));
const cli = resolve("dist/cli.js");
const battleship = (words, input) =>
  spawnSync(process.execPath, [cli, ...words.split(" ")], { cwd: folder, input });

const game = playedGame({ seed: "a", levels: ["medium", "hard"], names: ["Ada", "Grace"] });
writeFileSync(join(folder, "game.jsonl"), writeLog(game.events));
// The broken script of docs/debugging.md.
writeFileSync(join(folder, "grid1.txt"), "1A 1B");
writeFileSync(join(folder, "grid2.txt"), "3F 3H");
battleship("play --seed 1 --log broken.jsonl", "Alice y y 3 3F 8A 3Q 8B 3H".replaceAll(" ", "\n"));

const browser = await launchBrowser();
for (const [path, { game, colorScheme, address }] of Object.entries(PICTURES)) {
  battleship(`export ${game}.jsonl -o ${game}.html`);
  const html = join(folder, `${game}.html`);
  const viewport = { width: 1400, height: 915 };
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
  await page.goto(`${pathToFileURL(html)}#${address}`);
  await page.getByRole("slider").waitFor();
  await page.locator("[aria-busy=true]").waitFor({ state: "detached", timeout: 600_000 });
  // The hiding figures come last, and only in a finished game's review.
  if (game === "game") await page.getByText("(random").first().waitFor({ timeout: 600_000 });
  await page.screenshot({ path });
  console.log(path);
}
await browser.close();
rmSync(folder, { recursive: true });

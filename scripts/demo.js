// `npm start`: plays the script in docs/examples, then serves the viewer on its log, with the
// sample games and a lobby.
// Arguments after `npm start --` go to `battleship view`.
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const example = (name) => join("docs/examples", name);
const log = join(process.env.BATTLESHIP_LOGS || "logs", `demo-${Date.now()}.jsonl`);

const fleets = [example("grid1.txt"), example("grid2.txt")];
const played = spawnSync(
  process.execPath,
  ["dist/cli.js", "play", ...fleets, "--seed", "demo", "--log", log],
  { input: readFileSync(example("moves.txt")), stdio: ["pipe", "inherit", "inherit"] },
);
if (played.status !== 0) process.exit(played.status ?? 1);

const view = ["dist/cli.js", "view", log, "--play", ...process.argv.slice(2)];
const viewer = spawn(process.execPath, view, { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => viewer.kill(signal));
viewer.on("exit", (code) => process.exit(code ?? 130));

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI, median, milliseconds, node, report } from "./measure.ts";

const RUNS = 41;

/** A whole scripted game, start-up included. The commands take turns, so they share any noise. */
export default function startup() {
  const logs = mkdtempSync(join(tmpdir(), "battleship-"));
  const cwd = "docs/examples";
  const options = {
    cwd,
    input: readFileSync(join(cwd, "moves.txt")),
    env: { ...process.env, BATTLESHIP_LOGS: logs },
  };
  const play = [CLI, "play", "--seed", "demo"];
  const commands = [["-e", "0"], [...play, "--no-log"], play];
  const runs = Array.from({ length: RUNS }, () =>
    commands.map((args) => milliseconds(() => node(args, options))),
  );
  rmSync(logs, { recursive: true });

  const [bare, unlogged, logged] = commands.map((_, at) => median(runs.map((times) => times[at])));
  const detail = (time) => `${time.toFixed(0)} ms against ${bare.toFixed(0)} ms`;
  const unit = "× node -e 0";
  report("a scripted game, --no-log", unlogged / bare, unit, {
    atMost: 3,
    detail: detail(unlogged),
  });
  report("the same game, logged", logged / bare, unit, { detail: detail(logged) });
}

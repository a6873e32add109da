import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, inTemporaryFolder, median, milliseconds, node, report } from "./measure.ts";

const RUNS = 41;

/** A whole scripted game, start-up included. The commands take turns, so they share any noise. */
export default async function startup() {
  const cwd = "docs/examples";
  const input = readFileSync(join(cwd, "moves.txt"));
  const play = [CLI, "play", "--seed", "demo"];
  const commands = [["-e", "0"], [...play, "--no-log"], play];
  const runs = await inTemporaryFolder((logs) => {
    const options = { cwd, input, env: { ...process.env, BATTLESHIP_LOGS: logs } };
    return Array.from({ length: RUNS }, () =>
      commands.map((args) => milliseconds(() => node(args, options))),
    );
  });

  const [bare, unlogged, logged] = commands.map((_, at) => median(runs.map((times) => times[at])));
  const detail = (time) => `${time.toFixed(0)} ms against ${bare.toFixed(0)} ms`;
  const unit = "× node -e 0";
  report("a scripted game, --no-log", unlogged / bare, unit, {
    atMost: 3,
    detail: detail(unlogged),
  });
  report("the same game, logged", logged / bare, unit, { detail: detail(logged) });
}

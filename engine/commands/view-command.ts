import { accessSync, constants } from "node:fs";
import type { Command } from "commander";
import { logFailure } from "../formats/fault.ts";
import { logsFolder } from "../store/paths.ts";
import { checkExists, reading, readLogFile, tornWarning } from "../store/read-file.ts";
import { onStop, stoppedBy, type StopSignal } from "../terminal/signals.ts";
import { print, warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import type { Served } from "../web/listen.ts";
import { examples, portOption } from "./options.ts";

export function addView(program: Command): void {
  program
    .command("view")
    .description("replay, inspect and review games in a browser")
    .argument("[LOG|FOLDER]", "one log, or a folder of them (default: logs, or BATTLESHIP_LOGS)")
    .addOption(portOption("the port on 127.0.0.1; 0 picks a free one (default: 4183 if free)"))
    .option("--no-open", "only print the address")
    .option("--play", "also host games on this machine, and list the sample games")
    .addHelpText("after", examples("battleship view", "battleship view logs/game.jsonl --port 0"))
    .action(runViewer);
}

/** Tried first, so that bookmarks keep working. */
const USUAL_PORT = 4183;

interface ViewOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly play?: boolean;
}

/** `battleship view`: serves until Ctrl-C. */
async function runViewer(named: string | undefined, options: ViewOptions): Promise<never> {
  if (named !== undefined) checkTarget(named);
  const target = named ?? logsFolder();
  let stop: (cause: StopSignal | Error) => void = () => undefined;
  const stopped = new Promise<StopSignal | Error>((resolve) => (stop = resolve));
  onStop(stop);
  async function serve(port: number): Promise<Served> {
    if (!options.play)
      return (await import("../web/viewer-server.ts")).serveViewer(target, warn, port);
    const { serveOwnGames } = await import("../hosting/own-server.ts");
    return serveOwnGames(target, { port, warn, onFolderLost: stop });
  }
  const served = await (options.port === undefined
    ? serve(USUAL_PORT).catch(() => serve(0))
    : serve(options.port));
  try {
    await print(`${served.url}\n`);
    const lobby = options.play ? `, and a game to play at ${served.url}play/` : "";
    warn(`Serving ${target}${lobby}. Press Ctrl-C to stop.`);
    if (options.open) void openBrowser(served.url);
    const cause = await stopped;
    throw cause instanceof Error ? cause : stoppedBy(cause, "");
  } finally {
    await served.close();
  }
}

/** Damage is only a warning, since the page plays a log up to it. */
function checkTarget(target: string): void {
  const stats = checkExists(target);
  if (stats.isDirectory()) return reading(target, () => accessSync(target, constants.R_OK));
  if (!stats.isFile()) throw new Failure("bad-input", `${target}: it is not a file or a folder`);
  const { fault, tornLine } = readLogFile(target);
  if (fault?.code === "too-large") throw logFailure(target, fault);
  if (fault) warn(logFailure(target, fault).message);
  if (tornLine !== null) warn(tornWarning(target, tornLine));
}

async function openBrowser(url: string): Promise<void> {
  const tell = (): void => warn("No browser could be opened; open the address yourself.");
  try {
    const { default: open } = await import("open");
    (await open(url)).on("error", tell);
  } catch {
    tell();
  }
}

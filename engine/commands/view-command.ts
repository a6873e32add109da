import { once } from "node:events";
import { accessSync, constants, statSync } from "node:fs";
import type { Command } from "commander";
import { logFailure } from "../formats/fault.ts";
import { logsFolder } from "../store/paths.ts";
import { cannotRead, checkExists, readLogFile, tornWarning } from "../store/read-file.ts";
import { print, warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { examples, portOption } from "./options.ts";

export function addView(program: Command): void {
  program
    .command("view")
    .description("replay, inspect and review games in a browser")
    .argument("[LOG|FOLDER]", "one log, or a folder of them (default: logs, or BATTLESHIP_LOGS)")
    .addOption(portOption("the port on 127.0.0.1; 0 picks a free one (default: 4183 if free)"))
    .option("--no-open", "only print the address")
    .addHelpText("after", examples("battleship view", "battleship view logs/game.jsonl --port 0"))
    .action(runViewer);
}

/** Tried first, so that bookmarks keep working. */
const USUAL_PORT = 4183;

interface ViewOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** `battleship view`: serves until Ctrl-C. */
async function runViewer(named: string | undefined, options: ViewOptions): Promise<never> {
  const { serveViewer } = await import("../web/viewer-server.ts");
  if (named !== undefined) checkTarget(named);
  const target = named ?? logsFolder();
  const interrupted = once(process, "SIGINT");
  const { url } = await (options.port === undefined
    ? serveViewer(target, warn, USUAL_PORT).catch(() => serveViewer(target, warn))
    : serveViewer(target, warn, options.port));
  await print(`${url}\n`);
  warn(`Serving ${target}. Press Ctrl-C to stop.`);
  if (options.open) void openBrowser(url);
  await interrupted;
  throw new Failure("interrupted", "");
}

/** Damage is only a warning, since the page plays a log up to it. */
function checkTarget(target: string): void {
  checkExists(target);
  const stats = statSync(target);
  if (stats.isDirectory()) {
    try {
      return accessSync(target, constants.R_OK);
    } catch (error) {
      throw cannotRead(target, error);
    }
  }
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

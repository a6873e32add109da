import { Command, CommanderError } from "commander";
import { reportError } from "../system/report-error.ts";
import { print, warn, warningsSent } from "../terminal/streams.ts";
import { Failure, type FailureCode } from "../text/failure.ts";
import { addArena } from "./arena-command.ts";
import { addCheck } from "./check/check-command.ts";
import { addDiff } from "./diff/diff-command.ts";
import { addExport } from "./export-command.ts";
import { addImport } from "./import/import-command.ts";
import { addJoin } from "./join/join-command.ts";
import { examples, loadRuleFile } from "./options.ts";
import { addPlay } from "./play-command.ts";
import { addReplay } from "./replay-command.ts";
import { addResume } from "./resume-command.ts";
import { addScript } from "./script/script-command.ts";
import { addServe } from "./serve-command.ts";
import { addReview } from "./review/review-command.ts";
import { addVerify } from "./verify/verify-command.ts";
import { addView } from "./view-command.ts";
import { version } from "../../package.json";

const EXIT_CODES: Record<FailureCode, number> = {
  failed: 1,
  "bad-input": 2,
  "input-ended": 3,
  interrupted: 130,
  "output-closed": 141,
};

const program = new Command("battleship")
  .description("Play Battleship from stdin, and replay, inspect and review every game.")
  .version(version)
  .exitOverride()
  .hook("preAction", loadRuleFile)
  .configureOutput({
    writeOut: (text) => void print(text).catch(fail),
    outputError: (message) => warn(message.trim().replaceAll("\n", " ")),
  })
  .addHelpText("after", examples("battleship play --rules classic", "battleship view"));

addPlay(program);
addResume(program);
addReplay(program);
addVerify(program);
addScript(program);
addDiff(program);
addImport(program);
addCheck(program);
addView(program);
addExport(program);
addReview(program);
addArena(program);
addServe(program);
addJoin(program);

async function fail(error: unknown): Promise<never> {
  let code = 1;
  if (error instanceof CommanderError) code = error.exitCode === 0 ? 0 : EXIT_CODES["bad-input"];
  else if (error instanceof Failure) {
    code = EXIT_CODES[error.code];
    if (error.message) reportError(warn, error);
  } else reportError(warn, error, "battleship");
  await warningsSent();
  // An open stdin or a server must not keep a failed command alive.
  process.exit(code);
}

program.parseAsync().catch(fail);

import { statSync } from "node:fs";
import type { Command } from "commander";
import { PLAYERS, type GameCreated } from "../../machines/events.ts";
import { describeStatus } from "../formats/describe.ts";
import type { ReadLog } from "../formats/log.ts";
import type { GameState } from "../game/state.ts";
import type { PlayerSpec } from "../players/player-spec.ts";
import { checkFree, LogWriter } from "../store/log-writer.ts";
import { checkExists, logUpTo, readLogFile } from "../store/read-file.ts";
import { Failure } from "../text/failure.ts";
import { playAt } from "./local-table.ts";
import {
  examples,
  inputOption,
  inspectOption,
  logOption,
  opponentOption,
  stepOption,
  timeoutOption,
  traceOption,
  trafficOption,
} from "./options.ts";
import { Session, type SessionOptions } from "./session.ts";

export function addResume(program: Command): void {
  program
    .command("resume")
    .description("go on with an unfinished game, or branch from one of its steps")
    .argument("<LOG>", "the game's log")
    .addOption(stepOption("branch after event N (needs --log)"))
    .addOption(logOption("go on in this new log, and leave the old one alone"))
    .addOption(opponentOption("who plays on (needed for a script or a bot)"))
    .addOption(inputOption())
    .addOption(timeoutOption())
    .addOption(trafficOption())
    .addOption(traceOption())
    .addOption(inspectOption())
    .addHelpText(
      "after",
      examples(
        "battleship resume logs/game.jsonl",
        "battleship resume logs/game.jsonl --step 12 --log logs/what-if.jsonl",
      ),
    )
    .action(resume);
}

interface ResumeOptions extends SessionOptions {
  readonly step?: number;
  /** The path of a branch. */
  readonly log?: string;
  readonly opponent?: PlayerSpec;
}

function resume(file: string, options: ResumeOptions): Promise<void> {
  const session = new Session(options);
  const { outbox } = session;
  const { step, log: branch } = options;

  return session.run(async () => {
    if (step !== undefined && branch === undefined) {
      throw new Failure("bad-input", "--step needs --log NEW: a branch goes into a new log");
    }
    checkExists(file);
    if (branch !== undefined) checkFree(branch);
    const read = branch === undefined ? await lockAndRead(session, file) : readLogFile(file);
    const { events } = logUpTo(file, read, step, outbox.note);
    const game = session.takeUp(events);
    if (game.state.phase === "setup") throw stillInSetup(file, read, step);

    const spec = game.state.outcome
      ? { kind: "human" as const }
      : opponentOf(file, game.created, options);
    await session.openOpponent(game.state.rules, spec);
    for (const note of whereItStands(game.state, spec)) outbox.note(`${file}: ${note}`);
    const log = { path: branch ?? file, isNew: branch !== undefined };
    await playAt(session, { game, spec, log });
  });
}

function whereItStands(state: GameState, spec: PlayerSpec): string[] {
  if (state.phase === "over") return ["the game is over already"];
  const notes = [`going on after step ${state.step}. ${describeStatus(state)}.`];
  for (const player of state.outcome ? [] : PLAYERS) {
    const [logged, seated] = [state.players[player].kind, player === 0 ? "human" : spec.kind];
    if (logged === seated) continue;
    notes.push(`the log names player ${player} as ${logged}, but ${seated} plays on`);
  }
  return notes;
}

async function lockAndRead({ outbox }: Session, file: string): Promise<ReadLog> {
  if (!statSync(file).isFile()) {
    // Whatever is wrong with its content comes first, since a copy would not mend that.
    logUpTo(file, readLogFile(file), undefined, outbox.note);
    throw new Failure("bad-input", `${file}: it is no ordinary file; go on with --log NEW`);
  }
  const { writer, log } = LogWriter.open(file);
  await outbox.logTo(async () => writer);
  return log;
}

function stillInSetup(file: string, { states }: ReadLog, step: number | undefined): Failure {
  const first = states.find(({ phase }) => phase !== "setup");
  return first
    ? new Failure(
        "bad-input",
        `--step ${step} is in setup; branch from step ${first.step} or later`,
      )
    : new Failure("failed", `${file}:${states.length}: the log ends before both fleets are placed`);
}

/** A log never says which file or command played, so nothing in a log is ever opened or run. */
function opponentOf(file: string, { players }: GameCreated, options: ResumeOptions): PlayerSpec {
  const { kind } = players[1];
  if (options.opponent) return options.opponent;
  if (kind !== "script" && kind !== "bot") return { kind };
  const flag = `--opponent ${kind === "script" ? "script:FILE" : "cmd:COMMAND"}`;
  throw new Failure("bad-input", `${file}: the opponent was a ${kind}; name it again with ${flag}`);
}

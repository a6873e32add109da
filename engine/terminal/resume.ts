import type { GameCreated } from "../../machines/events.ts";
import { Failure } from "../failure.ts";
import type { ReadLog } from "../formats/log.ts";
import { LiveGame } from "../game/live-game.ts";
import { checkFree, LogWriter } from "../store/log-writer.ts";
import { checkExists, logUpTo, readLogFile } from "../store/read-file.ts";
import type { PlayerSpec } from "./player-spec.ts";
import { Session, type SessionOptions } from "./session.ts";
import { playAt } from "./table.ts";

export interface ResumeOptions extends SessionOptions {
  readonly step?: number;
  /** The path of a branch. */
  readonly log?: string;
  readonly opponent?: PlayerSpec;
}

export function resume(file: string, options: ResumeOptions): Promise<void> {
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
    const game = LiveGame.from(events, session.tracer);
    if (game.state.phase === "setup") throw stillInSetup(file, read, step);
    if (game.state.phase === "over") outbox.note(`${file}: the game is over already`);

    const spec = game.state.outcome
      ? { kind: "human" as const }
      : opponentOf(file, game.created, options);
    const { kind } = game.created.players[1];
    if (spec.kind !== kind && !game.state.outcome) {
      outbox.note(`${file}: the log names player 1 as ${kind}, but ${spec.kind} plays on`);
    }
    const opponent = await session.openOpponent(game.state.rules, spec);
    const log = { path: branch ?? file, isNew: branch !== undefined };
    await playAt(session, { game, spec, opponent, log });
  });
}

async function lockAndRead({ outbox }: Session, file: string): Promise<ReadLog> {
  const { writer, log } = LogWriter.open(file);
  await outbox.logTo(writer);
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

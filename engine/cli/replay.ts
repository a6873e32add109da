import type { Command } from "commander";
import { toJson } from "../formats/text.ts";
import { gridRows } from "../game/grids.ts";
import { replayTraced } from "../game/replay.ts";
import { logUpTo, readLogFile } from "../store/read-file.ts";
import { drawPosition } from "../terminal/position.ts";
import { print, warn } from "../terminal/streams.ts";
import { traceLines } from "../terminal/trace-lines.ts";
import { examples, stepOption, traceOption } from "./options.ts";

interface ReplayOptions {
  step?: number;
  json?: boolean;
  trace?: boolean;
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("print both grids of a saved game")
    .argument("<LOG>", "the game's log")
    .addOption(stepOption("show the game after event N instead of the last"))
    .option("--json", "print the position as one line of JSON")
    .addOption(traceOption())
    .addHelpText("after", examples("battleship replay logs/game.jsonl --step 12"))
    .action(replay);
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  const log = readLogFile(file);
  const { events, states } = logUpTo(file, log, options.step, warn);
  if (options.trace) replayTraced(events, traceLines(warn));
  const lastStep = log.events.length - 1;
  const state = states.at(-1);
  if (!state) return;
  if (!options.json) return print(drawPosition(state, lastStep));
  const { step, round, turn, phase, outcome, boards } = state;
  const over = phase === "over";
  const winner = over && outcome ? outcome.winner : null;
  await print(
    `${toJson({ step, lastStep, round, turn, over, winner, grids: boards.map(gridRows) })}\n`,
  );
}

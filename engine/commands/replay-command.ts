import type { Command } from "commander";
import { drawPosition } from "../dialogues/draw-boards.ts";
import { traceLog } from "../formats/trace-lines.ts";
import { gridRows } from "../game/grids.ts";
import { logUpTo, readLogFile } from "../store/read-file.ts";
import { print, stdoutColors, warn } from "../terminal/streams.ts";
import { toJson } from "../text/quoting.ts";
import { examples, stepOption, traceOption } from "./options.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("print both grids of a saved game")
    .argument("<LOG>", "the game's log")
    .addOption(stepOption("show the game after event N instead of the last"))
    .option("--json", "print the position as one line of JSON")
    .addOption(traceOption())
    .addHelpText("after", examples("battleship replay logs/game.jsonl --step 12"))
    .action(replayLog);
}

interface ReplayOptions {
  step?: number;
  json?: boolean;
  trace?: boolean;
}

async function replayLog(file: string, options: ReplayOptions): Promise<void> {
  const log = readLogFile(file);
  const { events, states } = logUpTo(file, log, options.step, warn);
  if (options.trace) traceLog(events, warn);
  const lastStep = log.events.length - 1;
  const state = states.at(-1);
  if (!state) return;
  if (!options.json)
    return print(drawPosition(state, lastStep, stdoutColors(), process.stdout.columns));
  const { step, round, turn, phase, outcome, boards } = state;
  const over = phase === "over";
  const winner = over && outcome ? outcome.winner : null;
  const grids = boards.map((board) => gridRows({ ...board, water: [] }));
  await print(`${toJson({ step, lastStep, round, turn, over, winner, grids })}\n`);
}

import { toJson } from "../formats/text.ts";
import { gridRows } from "../game/grids.ts";
import { replayTraced } from "../game/replay.ts";
import { logUpTo, readLogFile } from "../store/read-file.ts";
import { drawPosition } from "./position.ts";
import { print, warn } from "./streams.ts";
import { traceLines } from "./trace-lines.ts";

export interface ReplayOptions {
  step?: number;
  json?: boolean;
  trace?: boolean;
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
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

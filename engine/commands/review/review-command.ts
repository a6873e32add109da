import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { InvalidArgumentError, Option, type Command } from "commander";
import { PLAYERS, type GameEvent, type Player } from "../../../machines/events.ts";
import type { ReviewedShot } from "../../analysis/review.ts";
import type { GameState } from "../../game/state.ts";
import { isFolder, logUpTo, readLogFile } from "../../store/read-file.ts";
import { showProgress } from "../../terminal/progress.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { toJson } from "../../text/quoting.ts";
import { examples, stepOption, workersOption } from "../options.ts";

interface ReviewOptions {
  step?: number;
  as?: Player;
  json?: boolean;
  hiding: boolean;
  workers?: number;
}

export function addReview(program: Command): void {
  program
    .command("review")
    .description(
      "grade every shot of a saved game, show a player's odds, or sum up a folder of games",
    )
    .argument("<LOG|FOLDER>", "the game's log, or a folder of logs")
    .addOption(stepOption("stop after event N instead of the last"))
    .addOption(
      new Option("--as <P>", "show the heat map of player 0 or 1 instead").argParser(parsePlayer),
    )
    .option("--no-hiding", "do not judge how well the fleets were hidden, which takes longest")
    .addOption(workersOption("logs of a folder, or games of the expert's, worked on at once"))
    .option("--json", "print the result as one line of JSON")
    .addHelpText(
      "after",
      examples(
        "battleship review logs/game.jsonl",
        "battleship review logs/game.jsonl --step 12 --as 0",
        "battleship review logs",
      ),
    )
    .action(review);
}

function parsePlayer(text: string): Player {
  const player = PLAYERS.find((player) => String(player) === text);
  if (player === undefined) throw new InvalidArgumentError("It must be 0 or 1.");
  return player;
}

async function review(file: string, options: ReviewOptions): Promise<void> {
  const { step, as, json = false } = options;
  // What cannot be looked at is taken for a log, whose reader says what is wrong.
  if (isFolder(file)) {
    if (step !== undefined || as !== undefined) {
      throw new Failure("bad-input", `${file}: it is a folder, and --step and --as need one log`);
    }
    const { reviewFolder } = await import("./review-folder.ts");
    return reviewFolder(file, json, options.workers);
  }
  const { events, states } = logUpTo(file, readLogFile(file), step, warn);
  const state = states.at(-1);
  if (!state) return;
  if (as === undefined) await printGrades(events, state, options);
  else await print(await oddsText(events, state, as, json));
}

async function printGrades(
  events: readonly GameEvent[],
  state: GameState,
  { json, hiding, workers }: ReviewOptions,
): Promise<void> {
  const judged = hiding
    ? (await import("./hiding-games.ts")).beginHiding(events, workers ?? availableParallelism())
    : async () => [null, null];
  const { reviewShots, summarise } = await import("../../analysis/review.ts");
  const total = events.filter(({ type }) => type === "shot.fired").length;
  const progress = showProgress(total, "shots");
  const shots: ReviewedShot[] = [];
  for (const shot of reviewShots(events)) {
    shots.push(shot);
    if (process.stderr.isTTY) progress.update(shots.length);
    // The other threads start only when this one hears from them.
    await setImmediate();
  }
  progress.clear();
  const summaries = summarise(shots);
  if (json) {
    const fleets = await judged();
    const players = PLAYERS.map((player) => ({
      name: state.players[player].name,
      ...summaries[player],
      hiding: fleets[player],
    }));
    return print(`${toJson({ players, shots })}\n`);
  }
  const { drawHiding, drawReview } = await import("../../terminal/review-table.ts");
  // The grades can be read while the expert plays.
  await print(drawReview(state, shots, summaries));
  await print(drawHiding(state, await judged()));
}

async function oddsText(
  events: readonly GameEvent[],
  state: GameState,
  player: Player,
  json: boolean,
): Promise<string> {
  const { heatMapOf } = await import("../../analysis/heat-map.ts");
  const { observeAs } = await import("../../analysis/observation.ts");
  const map = heatMapOf(observeAs(events, player));
  if (json) return `${toJson(map)}\n`;
  const { drawHeatMap } = await import("../../terminal/review-map.ts");
  return drawHeatMap(state, player, map);
}

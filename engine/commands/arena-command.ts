import { InvalidArgumentError, type Command } from "commander";
import { LEVELS } from "../../machines/events.ts";
import type { ArenaOptions } from "../arena/arena.ts";
import type { ProgramSpec } from "../players/opponent.ts";
import { parsePlayer } from "../players/player-spec.ts";
import { ruleSets } from "../rules/presets.ts";
import {
  examples,
  rulesOption,
  seedOption,
  timeoutOption,
  trafficOption,
  wholeNumber,
} from "./options.ts";

const PROGRAM_FORMS = `${LEVELS.join(", ")}, script:FILE or cmd:COMMAND`;
const MAX_GAMES = 1_000_000;
const MAX_WORKERS = 256;

function addEntrant(text: string, earlier: ProgramSpec[] = []): ProgramSpec[] {
  const spec = parsePlayer(text);
  if (!spec) throw new InvalidArgumentError(`It must be ${PROGRAM_FORMS}.`);
  if (spec.kind !== "human") return [...earlier, spec];
  throw new InvalidArgumentError(
    "Only programs play in the arena; to play one yourself, use battleship play --opponent.",
  );
}

export function addArena(program: Command): void {
  program
    .command("arena")
    .description("measure one player's shots to sink a fleet, or play matches between several")
    .argument("<PLAYER...>", PROGRAM_FORMS, addEntrant)
    .addOption(rulesOption(ruleSets.classic))
    .option("--games <N>", "how many games, for each pairing", wholeNumber(1, MAX_GAMES), 100)
    .addOption(seedOption("decides every game (default: random, and printed)"))
    .addOption(timeoutOption())
    .option(
      "--workers <N>",
      "games played at once (default: one a core)",
      wholeNumber(1, MAX_WORKERS),
    )
    .option("--logs <FOLDER>", "save every game there")
    .option(
      "--adjust <N>",
      "take the luck out of the first N games (default: all for expert, none for easy, else 100)",
      wholeNumber(1),
    )
    .option("--no-adjust", "take the luck out of none, which is much quicker")
    .addOption(trafficOption())
    .option("--json", "print the result as one line of JSON")
    .addHelpText(
      "after",
      examples(
        "battleship arena expert --games 1000 --seed report",
        'battleship arena "cmd:python3 bot.py" medium hard',
      ),
    )
    .action(async (specs: ProgramSpec[], options: ArenaOptions) => {
      const { arena } = await import("../arena/arena.ts");
      await arena(specs, options);
    });
}

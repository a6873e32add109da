import { InvalidArgumentError, type Command } from "commander";
import { LEVELS } from "../../machines/events.ts";
import type { ArenaOptions } from "../arena/arena.ts";
import { parseEntry, type Entry } from "../arena/entrants.ts";
import { LIMITS } from "../rules/limits.ts";
import { ruleSets } from "../rules/presets.ts";
import { countCharacters } from "../text/quoting.ts";
import {
  examples,
  rulesOption,
  seedOption,
  textUpTo,
  timeoutOption,
  trafficOption,
  wholeNumber,
  workersOption,
} from "./options.ts";

const PROGRAM_FORMS = `${LEVELS.join(", ")}, script:FILE or cmd:COMMAND`;
const GAMES = 100;
/** For `--until-decided`, whose test all but never needs as many. */
const GAMES_TO_DECIDE = 20_000;
const MAX_GAMES = 1_000_000;

function addEntry(text: string, earlier: Entry[] = []): Entry[] {
  const entry = parseEntry(text);
  if (!entry)
    throw new InvalidArgumentError(`It must be ${PROGRAM_FORMS}, with or without NAME= before it.`);
  const { name, spec } = entry;
  if (name === "" || countCharacters(name ?? "") > LIMITS.nameCharacters) {
    throw new InvalidArgumentError(`Its name must have 1 to ${LIMITS.nameCharacters} characters.`);
  }
  if (spec.kind !== "human") return [...earlier, { name, spec }];
  throw new InvalidArgumentError(
    "Only programs play in the arena; to play one yourself, use battleship play --opponent.",
  );
}

export function addArena(program: Command): void {
  program
    .command("arena")
    .description("measure one player's shots to sink a fleet, or play matches between several")
    .argument("<PLAYER...>", `${PROGRAM_FORMS}; NAME=PLAYER names one`, addEntry)
    .addOption(rulesOption(ruleSets.classic))
    .option(
      "--games <N>",
      `how many games, for each pairing (default: ${GAMES})`,
      wholeNumber(1, MAX_GAMES),
    )
    .option(
      "--until-decided",
      `play two players until a sequential test decides, or --games is reached (default then: ${GAMES_TO_DECIDE})`,
    )
    .option(
      "--fleets <FAMILY|FOLDER>",
      "deal the fleets from a folder of fleet files, or a family: uniform, apart, edges, corners, centre or clumped",
      textUpTo(4096),
    )
    .addOption(seedOption("decides every game (default: random, and printed)"))
    .addOption(timeoutOption())
    .addOption(workersOption("games played at once"))
    .option(
      "--logs <FOLDER>",
      "save every game there; the same command then takes up an interrupted run",
    )
    .option("--resume", "insist on taking it up, even if a bot has been edited since")
    .option("--no-resume", "begin a new run instead")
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
        "battleship arena expert --fleets edges",
        'battleship arena "Kim=cmd:python3 kim.py" Lee=cmd:./lee hard --logs week-1',
        "battleship arena new=cmd:./new old=cmd:./old --until-decided",
      ),
    )
    .action(async (entries: Entry[], options: Omit<ArenaOptions, "games"> & { games?: number }) => {
      const { games = options.untilDecided ? GAMES_TO_DECIDE : GAMES } = options;
      const { arena } = await import("../arena/arena.ts");
      await arena(entries, { ...options, games });
    });
}

import type { MenuRecord, Pair, Player, PlayerInfo, RuleSet } from "../../machines/events.ts";
import { LIMITS } from "../rules/limits.ts";
import { formatOf } from "../rules/log-format.ts";
import { ruleSets } from "../rules/presets.ts";
import { randomHex } from "../rules/random.ts";
import { countCharacters, exceedsBytes, toJson } from "../text/quoting.ts";
import { parseCommand } from "./command-schema.ts";
import { parseEvent } from "./event-schema.ts";
import { LiveGame, now, type Game } from "./live-game.ts";
import type { Tracer } from "./trace.ts";

export interface GameOptions {
  /** `ruleSets.eecs183` unless given. */
  readonly rules?: RuleSet;
  /** Two humans unless given. */
  readonly players?: Pair<PlayerInfo>;
  /** Who shoots first: player 0 unless given. */
  readonly first?: Player;
  /** Decides the random fleets. 128 random bits unless given. */
  readonly seed?: string;
}

const TWO_HUMANS: Pair<PlayerInfo> = [
  { name: "Player 1", kind: "human" },
  { name: "Player 2", kind: "human" },
];

/** As `createGame`, for callers whose commands the compiler has checked. */
export function startGame(options: GameOptions, tracer?: Tracer, menu?: MenuRecord): LiveGame {
  const { rules = ruleSets.eecs183, players = TWO_HUMANS, first = 0, seed = randomHex() } = options;
  const header = {
    seq: 0,
    type: "game.created",
    at: now(),
    format: formatOf(rules ?? {}),
    id: randomHex(4),
  };
  // The log's own schema judges the options, so no game starts that could not be read back.
  const created = parseEvent({ ...header, seed, first, rules, players });
  if (typeof created === "string") throw new RangeError(created);
  if (countCharacters(seed) > LIMITS.seedCharacters) {
    throw new RangeError(`a seed has at most ${LIMITS.seedCharacters} characters`);
  }
  // The game matters more than its menu, which could make the line too long to be read back.
  const withMenu = { ...created, menu };
  const fits = menu && !exceedsBytes(toJson(withMenu), LIMITS.lineBytes);
  return LiveGame.from([fits ? withMenu : created], tracer);
}

/**
 * A new game, waiting for both fleets. Options or commands of the wrong shape throw; a command
 * that only breaks the rules is answered with a refusal.
 */
export function createGame(options: GameOptions = {}): Game {
  const game = startGame(options);
  return {
    get state() {
      return game.state;
    },
    get events() {
      return [...game.events];
    },
    submit: (command) => game.submit(parseCommand(command)),
    viewFor(player) {
      if (player === 0 || player === 1 || player === null) return game.viewFor(player);
      throw new TypeError("a view is for player 0, player 1, or null for a watcher");
    },
  };
}

import { and, assertEvent, assign, setup, type SnapshotFrom } from "xstate";
import {
  otherPlayer,
  type Awaiting,
  type Outcome,
  type Pair,
  type Player,
  type TurnRule,
  type ViewEvent,
} from "./events.ts";

/** How many of one player's moves may be refused in a game. */
export const MAX_REFUSALS = 1000;

/** Every state of the machine lies in one phase, and carries it as a tag. */
export const PHASES = ["setup", "turns", "decided", "over"] as const;
export type Phase = (typeof PHASES)[number];

/** Only public facts, so the machine runs the same on a log and on a player's view. */
export interface GameContext {
  readonly first: Player;
  readonly maxRounds: number;
  readonly turnRule: TurnRule;
  /** The round of the latest shot. */
  readonly round: number;
  readonly awaiting: Awaiting | null;
  /** The unhit squares of each fleet. */
  readonly afloat: Pair<number>;
  /** The shots that each player starts a turn with: in a salvo, one for each ship afloat. */
  readonly shots: Pair<number>;
  readonly refusals: Pair<number>;
  readonly outcome: Outcome | null;
}

function add(counts: Pair<number>, player: Player, amount: number): Pair<number> {
  return player === 0 ? [counts[0] + amount, counts[1]] : [counts[0], counts[1] + amount];
}

const definition = setup({
  types: { context: {} as GameContext, events: {} as ViewEvent, tags: {} as Phase },
  guards: {
    isPlayer0: ({ event }) => "player" in event && event.player === 0,
    isPlayer1: ({ event }) => "player" in event && event.player === 1,
    player0MovesFirst: ({ context }) => context.first === 0,
    sinksLastShip: ({ context, event }) => {
      assertEvent(event, "shot.fired");
      return event.result !== "miss" && context.afloat[otherPlayer(event.player)] === 1;
    },
    hitShootsAgain: ({ context, event }) => {
      assertEvent(event, "shot.fired");
      return context.turnRule === "until-miss" && event.result !== "miss";
    },
    salvoHasShotsLeft: ({ context }) => context.awaiting?.shotsLeft !== 1,
    endsLastRound: ({ context, event }) => {
      assertEvent(event, "shot.fired");
      return event.player !== context.first && context.awaiting?.round === context.maxRounds;
    },
    isUnderRefusalLimit: ({ context, event }) => {
      assertEvent(event, "move.refused");
      return context.refusals[event.player] < MAX_REFUSALS;
    },
    matchesOutcome: ({ context: { outcome }, event }) => {
      assertEvent(event, "game.ended");
      const { winner, reason, rounds } = event;
      return winner === outcome?.winner && reason === outcome.reason && rounds === outcome.rounds;
    },
  },
  actions: {
    adoptRules: assign(({ event }) => {
      assertEvent(event, "game.created");
      const { maxRounds, turn = "one-shot" } = event.rules;
      return { first: event.first, maxRounds, turnRule: turn };
    }),
    countFleet: assign(({ context, event }) => {
      assertEvent(event, "fleet.placed");
      const squares = event.lengths.reduce((sum, length) => sum + length, 0);
      return {
        afloat: add(context.afloat, event.player, squares),
        shots: add(
          context.shots,
          event.player,
          context.turnRule === "salvo" ? event.lengths.length : 1,
        ),
      };
    }),
    beginTurn: assign(({ context: { first, round, shots } }, player: Player) => ({
      awaiting: {
        player,
        round: player === first ? round + 1 : round,
        shotsLeft: shots[player],
      },
    })),
    spendSalvoShot: assign(({ context: { awaiting } }) => ({
      awaiting: awaiting && { ...awaiting, shotsLeft: awaiting.shotsLeft - 1 },
    })),
    stopAwaiting: assign({ awaiting: null }),
    countShot: assign(({ context, event }) => {
      assertEvent(event, "shot.fired");
      const costsAShot = context.turnRule === "salvo" && event.result === "sunk";
      return {
        round: context.awaiting?.round ?? context.round,
        afloat: add(context.afloat, otherPlayer(event.player), event.result === "miss" ? 0 : -1),
        shots: add(context.shots, otherPlayer(event.player), costsAShot ? -1 : 0),
      };
    }),
    countRefusal: assign(({ context, event }) => {
      assertEvent(event, "move.refused");
      return { refusals: add(context.refusals, event.player, 1) };
    }),
    declareWin: assign(({ context, event }) => {
      assertEvent(event, "shot.fired");
      return { outcome: { winner: event.player, reason: "fleet-sunk", rounds: context.round } };
    }),
    declareDraw: assign(({ context }) => ({
      outcome: { winner: null, reason: "round-limit", rounds: context.round },
    })),
    declareForfeit: assign(({ context, event }) => {
      assertEvent(event, "player.forfeited");
      const winner = otherPlayer(event.player);
      return { outcome: { winner, reason: "forfeit", rounds: context.round } };
    }),
  },
});

const IS_PLAYER = ["isPlayer0", "isPlayer1"] as const;

/** A refusal past the limit is not taken. The forfeit that replaces it comes this way. */
const forfeit = { target: "#game.decided", actions: "declareForfeit" } as const;

const placing = (player: Player) =>
  definition.createStateConfig({
    initial: "placing",
    states: {
      placing: {
        on: {
          "fleet.placed": { guard: IS_PLAYER[player], target: "placed", actions: "countFleet" },
        },
      },
      placed: { type: "final" },
    },
  });

function turn(player: Player) {
  const isPlayer = IS_PLAYER[player];
  return definition.createStateConfig({
    entry: { type: "beginTurn", params: player },
    on: {
      "shot.fired": [
        {
          guard: and(["sinksLastShip", isPlayer]),
          target: "#game.decided",
          actions: ["countShot", "declareWin"],
        },
        { guard: and(["hitShootsAgain", isPlayer]), actions: "countShot" },
        { guard: and(["salvoHasShotsLeft", isPlayer]), actions: ["countShot", "spendSalvoShot"] },
        {
          guard: and(["endsLastRound", isPlayer]),
          target: "#game.decided",
          actions: ["countShot", "declareDraw"],
        },
        { guard: isPlayer, target: `player${otherPlayer(player)}`, actions: "countShot" },
      ],
      "move.refused": { guard: and([isPlayer, "isUnderRefusalLimit"]), actions: "countRefusal" },
    },
  });
}

/**
 * The one authority on whose turn it is, the round, and when and how the game ends. It takes the
 * events of a log, or of a player's view, as they stand: `setup` → `turns` → `decided` → `over`.
 */
export const gameMachine = definition.createMachine({
  id: "game",
  context: {
    first: 0,
    maxRounds: 0,
    turnRule: "one-shot",
    round: 0,
    awaiting: null,
    afloat: [0, 0],
    shots: [0, 0],
    refusals: [0, 0],
    outcome: null,
  },
  initial: "setup",
  states: {
    setup: {
      tags: "setup",
      initial: "new",
      states: {
        new: { on: { "game.created": { target: "fleets", actions: "adoptRules" } } },
        fleets: {
          type: "parallel",
          states: { player0: placing(0), player1: placing(1) },
          on: { "player.forfeited": forfeit },
          onDone: [
            { guard: "player0MovesFirst", target: "#game.turns.player0" },
            { target: "#game.turns.player1" },
          ],
        },
      },
    },
    turns: {
      tags: "turns",
      initial: "player0",
      states: { player0: turn(0), player1: turn(1) },
      on: { "player.forfeited": forfeit },
    },
    decided: {
      tags: "decided",
      entry: "stopAwaiting",
      on: { "game.ended": { guard: "matchesOutcome", target: "over" } },
    },
    // Not a final state: a stopped actor would warn about a late event instead of refusing it.
    over: { tags: "over" },
  },
});

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

import { and, assertEvent, assign, setup } from "xstate";
import { otherPlayer, type Outcome, type Pair, type Player, type ViewEvent } from "./events.ts";

/** How many of one player's moves may be refused in a game. */
export const MAX_REFUSALS = 1000;

/** Only public facts, so the machine runs the same on a log and on a player's view. */
export interface GameContext {
  readonly first: Player;
  readonly maxRounds: number;
  /** The round of the latest shot. */
  readonly round: number;
  /** The unhit squares of each fleet. */
  readonly afloat: Pair<number>;
  readonly refusals: Pair<number>;
  readonly outcome: Outcome | null;
}

function add(counts: Pair<number>, player: Player, amount: number): Pair<number> {
  return player === 0 ? [counts[0] + amount, counts[1]] : [counts[0], counts[1] + amount];
}

const definition = setup({
  types: { context: {} as GameContext, events: {} as ViewEvent },
  guards: {
    isPlayer0: ({ event }) => "player" in event && event.player === 0,
    isPlayer1: ({ event }) => "player" in event && event.player === 1,
    player0MovesFirst: ({ context }) => context.first === 0,
    sinksLastShip: ({ context, event }) => {
      assertEvent(event, "shot.fired");
      return event.result !== "miss" && context.afloat[otherPlayer(event.player)] === 1;
    },
    endsLastRound: ({ context, event }) => {
      assertEvent(event, "shot.fired");
      return event.player !== context.first && context.round === context.maxRounds;
    },
    isUnderRefusalLimit: ({ context, event }) => {
      assertEvent(event, "move.refused");
      return context.refusals[event.player] < MAX_REFUSALS;
    },
    matchesOutcome: ({ context: { outcome }, event }) => {
      assertEvent(event, "game.ended");
      return (
        event.winner === outcome?.winner &&
        event.reason === outcome.reason &&
        event.rounds === outcome.rounds
      );
    },
  },
  actions: {
    adoptRules: assign(({ event }) => {
      assertEvent(event, "game.created");
      return { first: event.first, maxRounds: event.rules.maxRounds };
    }),
    countFleet: assign(({ context, event }) => {
      assertEvent(event, "fleet.placed");
      const squares = event.lengths.reduce((sum, length) => sum + length, 0);
      return { afloat: add(context.afloat, event.player, squares) };
    }),
    countShot: assign(({ context, event }) => {
      assertEvent(event, "shot.fired");
      return {
        round: event.player === context.first ? context.round + 1 : context.round,
        afloat: add(context.afloat, otherPlayer(event.player), event.result === "miss" ? 0 : -1),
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

type IsPlayer = "isPlayer0" | "isPlayer1";

const forfeit = { target: "#game.decided", actions: "declareForfeit" } as const;

const placing = (isPlayer: IsPlayer) =>
  definition.createStateConfig({
    initial: "placing",
    states: {
      placing: {
        on: { "fleet.placed": { guard: isPlayer, target: "placed", actions: "countFleet" } },
      },
      placed: { type: "final" },
    },
  });

const turn = (isPlayer: IsPlayer, next: string) =>
  definition.createStateConfig({
    on: {
      "shot.fired": [
        {
          guard: and(["sinksLastShip", isPlayer]),
          target: "#game.decided",
          actions: ["countShot", "declareWin"],
        },
        {
          guard: and(["endsLastRound", isPlayer]),
          target: "#game.decided",
          actions: ["countShot", "declareDraw"],
        },
        { guard: isPlayer, target: next, actions: "countShot" },
      ],
      "move.refused": { guard: and([isPlayer, "isUnderRefusalLimit"]), actions: "countRefusal" },
    },
  });

/**
 * The one authority on whose turn it is, the round, and when and how the game ends. It takes the
 * events of a log, or of a player's view, as they stand: `setup` → `turns` → `decided` → `over`.
 */
export const gameMachine = definition.createMachine({
  id: "game",
  context: { first: 0, maxRounds: 0, round: 0, afloat: [0, 0], refusals: [0, 0], outcome: null },
  initial: "setup",
  states: {
    setup: {
      initial: "new",
      states: {
        new: { on: { "game.created": { target: "fleets", actions: "adoptRules" } } },
        fleets: {
          type: "parallel",
          states: { player0: placing("isPlayer0"), player1: placing("isPlayer1") },
          on: { "player.forfeited": forfeit },
          onDone: [
            { guard: "player0MovesFirst", target: "#game.turns.player0" },
            { target: "#game.turns.player1" },
          ],
        },
      },
    },
    turns: {
      initial: "player0",
      states: { player0: turn("isPlayer0", "player1"), player1: turn("isPlayer1", "player0") },
      on: { "player.forfeited": forfeit },
    },
    decided: { on: { "game.ended": { guard: "matchesOutcome", target: "over" } } },
    // Not a final state: a stopped actor would warn about a late event instead of refusing it.
    over: {},
  },
});

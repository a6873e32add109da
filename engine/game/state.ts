import { castDraft, freeze, produce, type Draft } from "immer";
import {
  otherPlayer,
  type Awaiting,
  type Outcome,
  type Pair,
  type Player,
  type PlayerInfo,
  type RuleSet,
  type ViewEvent,
} from "../../machines/events.ts";
import { PHASES, type GameSnapshot, type Phase } from "../../machines/game.ts";
import { emptyBoard, type Board } from "../rules/board.ts";
import { waterBeside } from "../rules/contact.ts";
import { squareIndex } from "../rules/square.ts";

/** The game after one event. It is frozen, and shares what did not change with the step before. */
export interface GameState {
  /** The `seq` of that event. */
  readonly step: number;
  readonly rules: RuleSet;
  readonly players: Pair<PlayerInfo>;
  /** Who opens each round. */
  readonly first: Player;
  readonly phase: Phase;
  /** Null in setup and once the game is decided. */
  readonly awaiting: Awaiting | null;
  /** The player who is awaited. */
  readonly turn: Player | null;
  /** The round of the latest shot; 0 before any. */
  readonly round: number;
  /** Null until the game is decided. */
  readonly outcome: Outcome | null;
  /** `boards[p]` is player p's own waters. */
  readonly boards: Pair<Board>;
}

type Setting = Pick<GameState, "rules" | "players" | "first" | "boards">;

/** What a game has before its first event. */
export function settingOf({ rules, players, first }: Omit<Setting, "boards">): Setting {
  const boards = [emptyBoard(rules.size), emptyBoard(rules.size)] as const;
  return freeze({ rules, players, first, boards }, true);
}

/** The boards come from the event; all the rest is read off the machine that has just taken it. */
export function evolve(before: Setting, event: ViewEvent, flow: GameSnapshot): GameState {
  const { awaiting, round, outcome } = flow.context;
  return Object.freeze({
    step: event.seq,
    rules: before.rules,
    players: before.players,
    first: before.first,
    phase: PHASES.find((phase) => flow.hasTag(phase)) as Phase,
    awaiting: Object.freeze(awaiting),
    turn: awaiting && awaiting.player,
    round,
    outcome: Object.freeze(outcome),
    boards: evolveBoards(before, event),
  });
}

function evolveBoards({ rules, boards }: Setting, event: ViewEvent): Pair<Board> {
  if (event.type === "fleet.placed") {
    return changeBoard(boards, event.player, (board) => {
      board.lengths = castDraft(event.lengths);
      board.ships = castDraft(event.ships ?? null);
    });
  }
  if (event.type !== "shot.fired" || event.repeat) return boards;
  return changeBoard(boards, otherPlayer(event.player), (board) => {
    board.marks[squareIndex(board.size, event.square)] = event.result === "miss" ? "miss" : "hit";
    if (event.length !== undefined) board.sunk.push(event.length);
    const water = waterBeside(rules, event, (index) => board.marks[index] === "hit");
    if (water.length > 0) board.water = [...new Set([...(board.water ?? []), ...water])];
  });
}

/** Drafting the pair too would cost a quarter more, on every shot. */
function changeBoard(
  boards: Pair<Board>,
  owner: Player,
  change: (board: Draft<Board>) => void,
): Pair<Board> {
  const board = produce(boards[owner], change);
  return Object.freeze(owner === 0 ? [board, boards[1]] : [boards[0], board]);
}

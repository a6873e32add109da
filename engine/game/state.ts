import { castDraft, freeze, produce } from "immer";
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
    const board = produce(boards[event.player], (draft) => {
      draft.lengths = castDraft(event.lengths);
      draft.ships = castDraft(event.ships ?? null);
    });
    return withBoard(boards, event.player, board);
  }
  if (event.type !== "shot.fired" || event.repeat) return boards;
  const owner = otherPlayer(event.player);
  // Most shots only leave a mark, and a draft for that would cost a fifth of the whole move.
  const marks = [...boards[owner].marks];
  marks[squareIndex(rules.size, event.square)] = event.result === "miss" ? "miss" : "hit";
  const marked = Object.freeze({ ...boards[owner], marks: Object.freeze(marks) });
  const water = waterBeside(rules, event, (index) => marks[index] === "hit");
  if (event.length === undefined && water.length === 0) return withBoard(boards, owner, marked);
  const board = produce(marked, (draft) => {
    if (event.length !== undefined) draft.sunk.push(event.length);
    if (water.length > 0) draft.water = [...new Set([...(draft.water ?? []), ...water])];
  });
  return withBoard(boards, owner, board);
}

function withBoard(boards: Pair<Board>, owner: Player, board: Board): Pair<Board> {
  return Object.freeze(owner === 0 ? [board, boards[1]] : [boards[0], board]);
}

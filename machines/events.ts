/** The events of a log. docs/log.md describes each field. */

export const PLAYERS = [0, 1] as const;
export const LABELS = ["1A", "A0", "A1"] as const;
export const ALLOWED_FLEETS = ["standard", "up-to-five", "any"] as const;
export const REPEATED_SHOTS = ["miss", "refused"] as const;
/** Where two ships may meet: anywhere, only at a corner, or nowhere. */
export const CONTACTS = ["any", "corners", "none"] as const;
export const TURNS = ["one-shot", "until-miss", "salvo"] as const;
export const LEVELS = ["easy", "medium", "hard", "expert", "admiral"] as const;
export const PLAYER_KINDS = ["human", ...LEVELS, "script", "bot"] as const;
export const SHOT_RESULTS = ["miss", "hit", "sunk"] as const;
/** In the order in which a move is checked. */
export const MOVE_FAULTS = ["not-a-square", "off-board", "already-shot"] as const;
export const FORFEIT_REASONS = [
  "resigned",
  "too-many-refusals",
  "timed-out",
  "crashed",
  "bad-reply",
] as const;
export const END_REASONS = ["fleet-sunk", "round-limit", "forfeit"] as const;

export type Player = (typeof PLAYERS)[number];
export type Contact = (typeof CONTACTS)[number];
export type TurnRule = (typeof TURNS)[number];
export type Level = (typeof LEVELS)[number];
export type PlayerKind = (typeof PLAYER_KINDS)[number];
export type ShotResult = (typeof SHOT_RESULTS)[number];
export type MoveFault = (typeof MOVE_FAULTS)[number];
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];
export type EndReason = (typeof END_REASONS)[number];

/** One of a thing for each player, indexed by `Player`. */
export type Pair<T> = readonly [T, T];

export function otherPlayer(player: Player): Player {
  return player === 0 ? 1 : 0;
}

/** Zero-based from the top left. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** A ship's two ends, in either order. */
export interface Ship {
  readonly start: Square;
  readonly end: Square;
}

export interface RuleSet {
  readonly name: string;
  readonly size: number;
  /** The name of the top left square, row first. */
  readonly labels: (typeof LABELS)[number];
  /** The lengths of a random fleet. */
  readonly fleet: readonly number[];
  readonly allowedFleets: (typeof ALLOWED_FLEETS)[number];
  readonly announceSinking: boolean;
  readonly repeatedShot: (typeof REPEATED_SHOTS)[number];
  readonly maxRounds: number;
  /** `any` unless given. */
  readonly contact?: Contact;
  /** `one-shot` unless given. */
  readonly turn?: TurnRule;
}

export interface PlayerInfo {
  readonly name: string;
  readonly kind: PlayerKind;
}

export interface Outcome {
  readonly winner: Player | null;
  readonly reason: EndReason;
  readonly rounds: number;
}

/** The shot that a game is waiting for. */
export interface Awaiting {
  readonly player: Player;
  readonly round: number;
  /** The shots that this turn is sure to have, the awaited one included. */
  readonly shotsLeft: number;
}

/** How the `eecs183` menu went. It changes no result. */
export interface MenuRecord {
  /** Whether the medium opponent was on offer. */
  readonly smore: boolean;
  /** The name and each answer, with its line of stdin. */
  readonly words: readonly { readonly word: string; readonly line: number }[];
  /** The fleet files that the two questions named. */
  readonly files: Pair<string>;
  /** For each fleet settled so far, whether it came from its file. */
  readonly read: readonly boolean[];
}

interface Logged<Type extends string> {
  readonly seq: number;
  readonly type: Type;
  readonly at: string;
}

export interface GameCreated extends Logged<"game.created"> {
  readonly format: 1 | 2;
  readonly id: string;
  readonly seed: string;
  readonly first: Player;
  readonly rules: RuleSet;
  readonly players: Pair<PlayerInfo>;
  readonly menu?: MenuRecord;
  /** Marks a what-if line, in which the shots after this step were never really played. */
  readonly whatIfFrom?: number;
}

export interface FleetPlaced extends Logged<"fleet.placed"> {
  readonly player: Player;
  /** Longest first, so that it says nothing of the ships' order. */
  readonly lengths: readonly number[];
  readonly ships: readonly Ship[];
}

export interface ShotFired extends Logged<"shot.fired"> {
  readonly player: Player;
  readonly square: Square;
  readonly result: ShotResult;
  /** The length of the ship that sank. */
  readonly length?: number;
  readonly repeat?: boolean;
  /** The line of stdin that held the move. */
  readonly line?: number;
}

export interface MoveRefused extends Logged<"move.refused"> {
  readonly player: Player;
  readonly input: string;
  readonly reason: MoveFault;
  readonly line?: number;
}

export interface PlayerForfeited extends Logged<"player.forfeited"> {
  readonly player: Player;
  readonly reason: ForfeitReason;
  /** What went wrong, and on further lines the end of a bot's stderr. It is in no view. */
  readonly cause?: string;
  readonly line?: number;
}

export interface GameEnded extends Logged<"game.ended">, Outcome {}

/** A line of a log. */
export type GameEvent =
  GameCreated | FleetPlaced | ShotFired | MoveRefused | PlayerForfeited | GameEnded;

type Secret<Event, Key extends keyof Event> = Omit<Event, Key> & Partial<Pick<Event, Key>>;

/** An event that may lack its secrets. Every `GameEvent` is one too. */
export type ViewEvent =
  | Secret<GameCreated, "seed">
  | Secret<FleetPlaced, "ships">
  | ShotFired
  | Secret<MoveRefused, "input">
  | PlayerForfeited
  | GameEnded;

export type PlayerEvent = Extract<ViewEvent, { player: Player }>;

/** A game as one player, or a watcher, has been told it. */
export type View = readonly ViewEvent[];

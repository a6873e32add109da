/** The ways in which a printed game can be wrong, each with the rule that it breaks. */

export const RULES_BROKEN = {
  menu: "The menu does what was chosen, and asks again after a number that it does not offer.",
  "random-fleet":
    "A fleet is random, and said to be, only if the answer was n or its file is missing.",
  fleet: "A player's fleet is the ships in its file, five at most, or a legal random one.",
  "invalid-move": "An invalid move is refused with the message for its kind, and asked for again.",
  "valid-move": "A move that names a square of the board is accepted, in either letter case.",
  "turn-order": "The players take turns, with one shot each in a round.",
  name: "A line names the player whom it is about.",
  square: "A shot falls on the square that the move names.",
  "computer-shot": "The computer fires at a square of the board.",
  queue:
    "After a hit the computer queues the squares above, right, below and left, and fires at the first on the queue that it has not tried.",
  result: "A first shot at a square is a hit if a ship lies there, and otherwise a miss.",
  repeat: "A second shot at a square is a miss, and does no damage.",
  sinking: "A ship is announced as sunk when the last of its squares is hit, and only then.",
  "ship-name":
    "A ship of 2 is a Destroyer, of 3 a Submarine, of 4 a Battleship and of 5 a Carrier.",
  attack: "After its shot, the CPU says where you were attacked.",
  "grid-marks": "A grid marks each hit and each miss where it fell, and nothing else.",
  "hidden-ships": "The grid of the opponent's waters shows no ship that has not been hit.",
  "grids-due": "The grids are printed at every turn or round that calls for them, the last too.",
  "early-end": "The game goes on until a fleet is sunk or the last round is over.",
  "late-end": "The game ends at once when a fleet is sunk, and the loser does not move again.",
  "round-limit": "The game ends in a draw when the last round is over.",
  winner: "The winner is the player who sank the other's fleet; after a draw it is no one.",
  "round-count": "The ending counts every round that was begun, the winning one included.",
  wording: "The program prints the specification's words, and no others.",
  unread:
    "A shot is told with who fired, the square and the result, as in: You have missed at (A, 1)!",
  binary: "The program prints text.",
  stops: "The program runs to the end of the game.",
  crash:
    "The program does not crash. Output that is not flushed is lost, so it may have got further.",
  hang: "The program answers its input and exits. Output that is not flushed is lost, so it may have got further.",
  flood: "The program stops printing when it has nothing left to say.",
  "white-space": "Spaces and line ends are those of the course's program.",
  "position-format": "A position is printed as (3,F), with no space in it.",
  "repeat-mark": "A second shot at a square leaves its mark as it was.",
  "computer-repeat": "The computer gains nothing from a second shot at a square.",
  "winner-unread": "The ending names the winner, as in: You have won the game!",
  unspecified: "The specification does not say what happens here.",
} as const;

export type Check = keyof typeof RULES_BROKEN;

/** One place where a printed game parts from the reference. */
export interface GameFault {
  readonly check: Check;
  /** Tells apart faults of one check that must have different causes. */
  readonly subject?: string;
  /** What is wrong here, as the rest of a sentence after the place. */
  readonly cause: string;
  /** Offsets in the printed text and in the reference. */
  readonly at: number;
  readonly expectedAt: number;
  /** The last step of the reference that bears on it. */
  readonly step: number;
}

/** A fault before it is placed. By default it lies at the start of the two claims compared. */
export interface Mismatch extends Pick<GameFault, "check" | "subject" | "cause"> {
  readonly at?: number;
  readonly expectedAt?: number;
  /** Set where the two games are still in step, so that what follows can be judged too. */
  readonly goesOn?: true;
  /** The comparison goes on without the claim that is missing, or the one too many. */
  readonly skip?: "due" | "shown";
  /** Whether the step that was due is the one at fault, and not the step before it. */
  readonly isOfDueStep?: true;
}

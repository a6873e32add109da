/** The ways in which a program can be wrong, each with its rule and the topic that it is marked under. */

export const CHECKS = {
  menu: {
    topic: "Setup",
    rule: "The menu does what was chosen, and asks again after a number that it does not offer.",
  },
  "random-fleet": {
    topic: "Setup",
    rule: "A fleet is random, and said to be, only if the answer was n or its file is missing.",
  },
  fleet: {
    topic: "Setup",
    rule: "A player's fleet is the ships in its file, five at most, or a legal random one.",
  },
  "invalid-ship": {
    topic: "Setup",
    rule: "A ship is refused if it overlaps another, sticks out, touches where it may not, or is not a straight run of its length.",
  },
  "valid-ship": {
    topic: "Setup",
    rule: "A ship that lies on the board, clear of the others, is accepted.",
  },
  "invalid-move": {
    topic: "Moves",
    rule: "An invalid move is refused with the message for its kind, and asked for again.",
  },
  "valid-move": {
    topic: "Moves",
    rule: "A move that names a square of the board is accepted, in either letter case.",
  },
  "turn-order": { topic: "Moves", rule: "The players take turns, with one shot each in a round." },
  square: { topic: "Moves", rule: "A shot falls on the square that the move names." },
  result: {
    topic: "Results",
    rule: "A first shot at a square is a hit if a ship lies there, and otherwise a miss.",
  },
  "result-twice": { topic: "Results", rule: "Each shot gets one result." },
  repeat: {
    topic: "Results",
    rule: "A second shot at a square is a miss, and does no damage.",
  },
  sinking: {
    topic: "Results",
    rule: "A ship is announced as sunk when the last of its squares is hit, and only then.",
  },
  attack: { topic: "Results", rule: "After its shot, the CPU says where you were attacked." },
  "grid-marks": {
    topic: "Boards",
    rule: "A grid marks each hit and each miss where it fell, and nothing else.",
  },
  "hidden-ships": {
    topic: "Boards",
    rule: "The grid of the opponent's waters shows no ship that has not been hit.",
  },
  "grids-due": {
    topic: "Boards",
    rule: "The grids are printed at every turn or round that calls for them, the last too.",
  },
  "early-end": {
    topic: "Ending",
    rule: "The game goes on until a fleet is sunk or the last round is over.",
  },
  "late-end": {
    topic: "Ending",
    rule: "The game ends at once when a fleet is sunk, and the loser does not move again.",
  },
  "round-limit": { topic: "Ending", rule: "The game ends in a draw when the last round is over." },
  winner: {
    topic: "Ending",
    rule: "The winner is the player who sank the other's fleet; after a draw it is no one.",
  },
  "round-count": {
    topic: "Ending",
    rule: "The ending counts every round that was begun, the winning one included.",
  },
  "computer-shot": { topic: "Computer", rule: "The computer fires at a square of the board." },
  queue: {
    topic: "Computer",
    rule: "After a hit the computer queues the squares above, right, below and left, and fires at the first on the queue that it has not tried.",
  },
  name: { topic: "Wording", rule: "A line names the player whom it is about." },
  "ship-name": {
    topic: "Wording",
    rule: "A ship of 2 is a Destroyer, of 3 a Submarine, of 4 a Battleship and of 5 a Carrier.",
  },
  wording: {
    topic: "Wording",
    rule: "The program prints the specification's words, and no others.",
  },
  "extra-text": { topic: "Wording", rule: "The program prints no lines of its own." },
  "white-space": {
    topic: "Wording",
    rule: "Spaces and line ends are those of the course's program.",
  },
  invisible: { topic: "Wording", rule: "The program prints no character that cannot be seen." },
  "position-format": {
    topic: "Wording",
    rule: "A position is printed as (3,F), with no space in it.",
  },
  "repeat-mark": { topic: "Wording", rule: "A second shot at a square leaves its mark as it was." },
  binary: { topic: "Running", rule: "The program prints text." },
  stops: { topic: "Running", rule: "The program runs to the end of the game." },
  crash: {
    topic: "Running",
    rule: "The program does not crash. Output that is not flushed is lost, so it may have got further.",
  },
  hang: {
    topic: "Running",
    rule: "The program answers its input and exits. Output that is not flushed is lost, so it may have got further.",
  },
  flood: { topic: "Running", rule: "The program stops printing when it has nothing left to say." },
  compile: { topic: "Running", rule: "The source compiles and links." },
  function: { topic: "Running", rule: "A function does what its contract says." },
} as const;

export type Check = keyof typeof CHECKS;

/** What is told to the user, but breaks no rule. */
export type Remark =
  | "unread"
  | "winner-unread"
  | "board-unread"
  | "computer-repeat"
  | "unspecified"
  | "unconfirmed"
  | "limit"
  | "build"
  | "overrun";

export const isCheck = (kind: Check | Remark): kind is Check => Object.hasOwn(CHECKS, kind);

/** These are faults only under `--exact`. */
export const PEDANTRY: readonly Check[] = [
  "extra-text",
  "white-space",
  "invisible",
  "position-format",
  "repeat-mark",
];

/** These are about how the program ended, and not about what it printed. */
export const STOPPAGES: readonly Check[] = ["stops", "crash", "hang", "flood"];

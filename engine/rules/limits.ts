const KIB = 1024;
const MIB = 1024 * KIB;

/** docs/commands.md lists these. The limit on refused moves belongs to the game machine. */
export const LIMITS = {
  rounds: 1000,
  /** Menu choices, `help` and `hint`. */
  otherInputs: 1000,
  nameCharacters: 100,
  seedCharacters: 1000,
  /** How much of a refused move is logged. */
  inputCharacters: 100,
  /** How much of a forfeit's cause is logged. */
  causeCharacters: 4000,
  stdinBytes: 16 * MIB,
  logBytes: 16 * MIB,
  /** A word on stdin, a line of a log or from a bot, a network message. */
  lineBytes: 64 * KIB,
  fleetFileBytes: MIB,
} as const;

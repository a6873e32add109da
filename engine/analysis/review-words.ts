/** What the review's terms mean, in the same words on the page and in a terminal. */

/** Why the expert passed over the likeliest square. */
export const EXPERT_REASONS = {
  "new-ship": "It is likelier there to find a ship that has no hit yet.",
  "hard-to-find": "It aims at the ships that take longest to find: short or out of the way.",
  "look-ahead": "It played both shots on to the end, and this one costs no more misses.",
  estimate: "The odds are estimates here, and it ranks the squares in its own way.",
} as const;
export type ExpertReason = keyof typeof EXPERT_REASONS;

export const REVIEW_TERMS = {
  Grade:
    "A shot's chance of a hit, as a share of the likeliest square's: best from 90%, good from 60%, an inaccuracy from 30%, a mistake below that, and a blunder if it could not hit. The expert's choice counts as 100%.",
  Accuracy: "The mean of those shares over a player's shots.",
  Luck: "How many more hits a player got than their shots' chances add up to.",
  Hiding: "The shots that the expert needs to sink a fleet. More than for a random one is good.",
} as const;

/** From a log to a script that plays it again. It reads and writes no file. */

import type { GameCreated, GameEvent, RuleSet } from "../../../machines/events.ts";
import { differingFields, firstDifference } from "../../game/difference.ts";
import { LiveGame } from "../../game/live-game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { presetOf } from "../../rules/presets.ts";
import { asArgument, draftScript, type Choices, type DraftScript } from "./draft-script.ts";
import { rehearse } from "./rehearse.ts";
import { describeLimits } from "./script-limits.ts";
import { guessMenu } from "./script-menu.ts";
import { seatOpponent } from "./script-opponent.ts";
import { squareWord } from "../../rules/square.ts";

export interface Script extends DraftScript {
  /** The first step that `play` cannot give; the script stops before it. */
  readonly stopsAt: number | null;
  /** Each way in which the game or its stdout will, or may, differ from the logged one. */
  readonly caveats: readonly string[];
}

/** A draft, the events that it was meant to give, and those that it gave. */
export interface Rehearsal {
  readonly choices: Choices;
  readonly draft: DraftScript;
  readonly meant: readonly GameEvent[];
  readonly given: readonly GameEvent[];
  readonly stopsAt: number | null;
}

/**
 * Each draft is played before it is offered, so no rule of the dialogues is repeated here. The
 * drafts run from the most faithful to the safest, and the first that gives every step is taken.
 * `rules` is the rule set as `play` can be given it.
 */
export async function scriptOf(events: readonly GameEvent[], rules: RuleSet): Promise<Script> {
  const { created, state } = LiveGame.from(events);
  const seed = asArgument(created.seed, LIMITS.seedCharacters);
  const seating = seatOpponent(events, seed);
  const guessed = () =>
    guessMenu({ ...created, seed }, [state.boards[0].ships, state.boards[1].ships]);
  const logged = created.menu ? [created.menu] : [];
  const menus = presetOf(rules).lineup === "menu" ? [...logged, guessed()] : [null];
  const wordings = [
    { meant: events, keepsLines: true },
    { meant: events, keepsLines: false },
    { meant: withPlainRefusals(created, events), keepsLines: false },
  ];

  const rehearsals: Rehearsal[] = [];
  const reach = ({ stopsAt }: Rehearsal): number => stopsAt ?? Infinity;
  for (const { meant, keepsLines } of wordings) {
    for (const menu of menus) {
      if (rehearsals.some(({ stopsAt }) => stopsAt === null)) break;
      rehearsals.push(await tryOut(meant, { rules, seed, seating, menu, keepsLines }));
    }
  }
  const best = rehearsals.reduce((one, other) => (reach(other) > reach(one) ? other : one));
  const { stopsAt, meant, choices } = best;
  // The words of a step that went otherwise would derail all that follows.
  const draft =
    stopsAt !== null && stopsAt > 2 ? draftScript(meant.slice(0, stopsAt), choices) : best.draft;
  return { ...draft, stopsAt, caveats: describeLimits(events, best) };
}

async function tryOut(meant: readonly GameEvent[], choices: Choices): Promise<Rehearsal> {
  const draft = draftScript(meant, choices);
  const given = await rehearse(draft, meant);
  // Play places player 0's fleet first, and may go on where a log was cut short.
  const [created, one, other, ...moves] = meant;
  const isSwapped = one?.type === "fleet.placed" && one.player === 1 && other?.type === one.type;
  const ordered = isSwapped && created ? [created, other, one, ...moves] : meant;
  const isSameStart =
    created &&
    given[0] &&
    !differingFields(created, given[0]).some(({ field }) => field === "first");
  const stopsAt = isSameStart ? firstDifference(ordered, given.slice(0, meant.length), 1) : 0;
  return { choices, draft, meant, given, stopsAt };
}

/** What a browser or a bot sent may be read otherwise on stdin. These words fail the same checks. */
function withPlainRefusals(
  { rules, players }: GameCreated,
  events: readonly GameEvent[],
): GameEvent[] {
  const pastEdge =
    rules.labels === "1A" ? { row: rules.size, col: 0 } : { row: 0, col: rules.size };
  const words = { "not-a-square": "??", "off-board": squareWord(rules, pastEdge) };
  const lastShots = ["", ""];
  return events.map((event) => {
    if (event.type === "shot.fired") lastShots[event.player] = squareWord(rules, event.square);
    if (event.type !== "move.refused") return event;
    if (event.player === 1 && players[1].kind !== "human") return event;
    const input = event.reason === "already-shot" ? lastShots[event.player] : words[event.reason];
    return { ...event, input: input ?? "" };
  });
}

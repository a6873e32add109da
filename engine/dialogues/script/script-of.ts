/** From a log to a script that plays it again. It reads and writes no file. */

import type { GameCreated, GameEvent, RuleSet } from "../../../machines/events.ts";
import { describeFields } from "../../formats/describe.ts";
import { differingFields, firstDifference } from "../../game/difference.ts";
import { LiveGame } from "../../game/live-game.ts";
import type { Move, Seat } from "../../game/loop.ts";
import { LIMITS } from "../../rules/limits.ts";
import { presetOf } from "../../rules/presets.ts";
import { squareWord } from "../../rules/square.ts";
import { Failure } from "../../text/failure.ts";
import { quote, toJson } from "../../text/quoting.ts";
import { asArgument, draftScript, type DraftChoices, type DraftScript } from "./draft-script.ts";
import { playScript } from "./play-script.ts";
import { guessMenu } from "./script-menu.ts";
import { movesOf, seatOpponent, turnsOf } from "./script-opponent.ts";

export interface Script extends DraftScript {
  /** The first step that `play` cannot give; the script stops before it. */
  readonly stopsAt: number | null;
  /** Each way in which the game or its stdout will, or may, differ from the logged one. */
  readonly caveats: readonly string[];
}

/** A draft, the events that it was meant to give, and those that it gave. */
interface Rehearsal {
  readonly choices: DraftChoices;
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
export async function scriptOf(
  events: readonly GameEvent[],
  rules: RuleSet,
  { canRunBot = true } = {},
): Promise<Script> {
  const game = LiveGame.from(events);
  const { created, state } = game;
  const seed = asArgument(created.seed, LIMITS.seedCharacters);
  const seating = seatOpponent(game, seed, canRunBot);
  const logged = created.menu ? [created.menu] : [];
  const menus = presetOf(rules).lineup === "menu" ? [...logged, guessMenu(state, seed)] : [null];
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
  return { ...draft, stopsAt, caveats: describeLimits(game, best) };
}

async function tryOut(meant: readonly GameEvent[], choices: DraftChoices): Promise<Rehearsal> {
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

/** A move that a page or a bot had refused may be legal on stdin, so each becomes a word that is not. */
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

/** In plain sentences, each way in which a script will, or may, differ from its log. */
function describeLimits({ created, state, events }: LiveGame, rehearsal: Rehearsal): string[] {
  const { choices, meant, given, stopsAt } = rehearsal;
  const { spec } = choices.seating;
  const [again] = given;
  const notes: string[] = [];

  const { kind } = created.players[1];
  if (spec.kind === "bot" || spec.kind !== kind) {
    const cause =
      kind === "bot"
        ? "A log does not name a bot's command"
        : `Our ${kind} level fires other shots from this seed`;
    const stand = spec.kind === "bot" ? "A small bot, which needs node," : "A file of shots";
    notes.push(`${cause}. ${stand} plays its part.`);
  }
  for (const { field, values } of again ? differingFields(created, again) : []) {
    // The note above has said who plays that part.
    if (field === "players.1.kind") continue;
    const [was, is] = values.map((value) => toJson(value ?? null));
    notes.push(`${field} will be ${is}, not ${was}.`);
  }

  if (choices.menu && choices.menu !== created.menu) {
    notes.push(
      "The log does not hold the menu's words, so they are worked out from the game. " +
        "What is printed before the first move may differ.",
    );
  } else if (created.menu && again?.type === "game.created") {
    for (const [player, file] of created.menu.files.entries()) {
      const name = again.menu?.files[player] ?? file;
      if (name === file) continue;
      notes.push(
        `The menu will ask about ${name}, not ${quote(file)}: a script keeps to plain names in its own folder.`,
      );
    }
  }
  if (firstDifference(events, meant) !== null) {
    notes.push("Stdin would read a refused move otherwise, so other words stand in for them.");
  }

  const lines = events.flatMap((event) => ("line" in event && event.line) || []);
  if (lines.some((line, at) => line < (lines[at - 1] ?? 0))) {
    notes.push("The game was resumed. The script plays it in one run.");
  }
  const isSkipped = lines.some((line, at) => line > (lines[at - 1] ?? 0) + 1);
  if (isSkipped && presetOf(choices.rules).dialogue === "classic") {
    notes.push(
      "Some lines of stdin held no move. A log does not keep hint or help, so neither will be printed.",
    );
  }

  const stop = stopsAt === null ? undefined : events[stopsAt];
  const isComputerNext = state.awaiting?.player === 1 && !["human", "script"].includes(spec.kind);
  if (stop) {
    const what = `${stop.type} ${describeFields(created.rules, stop)}`;
    notes.push(
      `No script can give step ${stop.seq} (${what}), so this one is right only until then.`,
    );
  } else if (state.phase === "setup" || isComputerNext) {
    notes.push(
      "The log stops before a step that needs no input, so play will go a little further.",
    );
  }
  return notes;
}

/** The events that come of a script, if an opponent who is not at stdin answers as in `logged`. */
async function rehearse(
  script: DraftScript,
  logged: readonly GameEvent[],
): Promise<readonly GameEvent[]> {
  const { rules } = script.options;
  const moves = movesOf(rules, turnsOf(logged));
  const move = (): Move => {
    const next = moves.shift();
    if (next) return next;
    throw new Failure("input-ended", "the log has no more moves");
  };
  const placed = logged.find((event) => event.type === "fleet.placed" && event.player === 1);
  const seat: Seat = {
    move,
    place() {
      if (placed && "ships" in placed) return { type: "place", ships: placed.ships };
      const next = move();
      return next.type === "forfeit" ? next : { type: "place" };
    },
  };
  return (await playScript(script, () => ({ seat: () => seat }))).events;
}

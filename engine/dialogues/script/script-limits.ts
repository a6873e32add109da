import type { GameEvent } from "../../../machines/events.ts";
import { describeFields } from "../../formats/describe.ts";
import { differingFields, firstDifference } from "../../game/difference.ts";
import { LiveGame } from "../../game/live-game.ts";
import { presetOf } from "../../rules/presets.ts";
import { quote, toJson } from "../../text/quoting.ts";
import type { Rehearsal } from "./script-of.ts";

/** In plain sentences, each way in which a script will, or may, differ from its log. */
export function describeLimits(events: readonly GameEvent[], rehearsal: Rehearsal): string[] {
  const { created, state } = LiveGame.from(events);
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

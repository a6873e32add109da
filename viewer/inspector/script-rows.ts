/** The script pane's rows: each word of stdin, and the step that it became. */

import { escapePattern, moveWords, PLAYERS, type RunReport } from "../../engine/browser.ts";
import type { Side } from "../address.ts";
import { playerOf, type Step } from "./steps.ts";

export interface ScriptRow {
  readonly text: string;
  readonly line: number | undefined;
  /** A word may be read and make no step, as `hint` or a comment does. */
  readonly became?: Step;
  readonly isUnread?: boolean;
}

type StepRow = ScriptRow & { readonly became: Step };

/** The words behind these steps, as `battleship script` would write them. */
function rebuild(steps: readonly Step[]): StepRow[] {
  const menu = steps.flatMap((step) => {
    const text = step.transition?.event.word as string | undefined;
    return text === undefined ? [] : { text, line: step.line, became: step };
  });
  const played = steps.filter(({ game }) => game);
  const state = played[0]?.game?.state;
  if (!state) return menu;
  const typists = PLAYERS.filter(
    (player) =>
      player === 0 ||
      state.players[player].kind === "human" ||
      played.some((step) => playerOf(step) === player && step.line !== undefined),
  );
  const events = played.flatMap(({ game }) => game?.event ?? []);
  const moves = moveWords(state.rules, events, typists);
  return [...menu, ...moves.map((word) => ({ ...word, became: played[word.step] as Step }))];
}

/** How a logged word may have been typed: a shot at B7 may be `b 7`, `(B, 7)` or `7B`. */
function patternOf({ text, became }: StepRow): RegExp {
  const gap = String.raw`[\s,;"]*`;
  if (became.type !== "shot.fired") {
    const characters = [...text.replace(/\s/g, "")].map(escapePattern);
    return new RegExp(characters.join(gap), "gi");
  }
  const [letter, number] = [text.replace(/\d/g, ""), `0*${text.replace(/\D/g, "")}`];
  const square = `(?:${letter}${gap}${number}|${number}${gap}${letter})`;
  return new RegExp(String.raw`(?:\(\s*)?${square}(?:\s*\))?`, "gi");
}

/** Finds each step's word in the text that really came, and keeps all the rest of it too. */
function locate(words: readonly StepRow[], { stdin, readTo }: RunReport): ScriptRow[] {
  const rows: ScriptRow[] = [];
  const waiting = words.filter(({ line }) => line !== undefined).reverse();
  let offset = 0;

  for (const [index, text] of stdin.split("\n").entries()) {
    const line = index + 1;
    let cursor = 0;
    const pass = (end: number): void => {
      const passed = text.slice(cursor, Math.max(cursor, end)).trim();
      if (/[^\s,;"()]/.test(passed)) rows.push({ text: passed, line });
      cursor = Math.max(cursor, end);
    };
    for (let word; (word = waiting.at(-1)) && (word.line ?? 0) <= line; waiting.pop()) {
      const match = Object.assign(patternOf(word), { lastIndex: cursor }).exec(text);
      if (match) pass(match.index);
      rows.push(match ? { ...word, text: match[0] } : word);
      cursor += match?.[0].length ?? 0;
    }
    pass(readTo - offset);
    for (const [unread] of text.slice(cursor).matchAll(/#.*|\S+/g)) {
      rows.push({ text: unread, line, isUnread: true });
    }
    offset += text.length + 1;
  }
  return rows;
}

/** A player is shown only their own words. `source` says where the words are from. */
export function scriptRows(
  steps: readonly Step[],
  side: Side,
  run: RunReport | null,
): { rows: readonly ScriptRow[]; source: string } {
  const words = rebuild(steps);
  if (side !== "all" || !run) {
    const rows = words.filter(({ became }) => side === "all" || (playerOf(became) ?? 0) === side);
    return { rows, source: "from the log" };
  }
  // The words of a resumed game begin with those of its earlier runs.
  const earlier = words.filter(({ became }) =>
    became.machine === "menu" ? run.menu === null : became.position <= (run.log?.step ?? -1),
  );
  return {
    rows: [...earlier, ...locate(words.slice(earlier.length), run)],
    source: earlier.length > 0 ? `the log, then ${run.input}` : run.input,
  };
}

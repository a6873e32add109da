/** What a program is given for a case. */

import { PLAYERS, type RuleSet, type Ship, type Square } from "../../../../machines/events.ts";
import { USUAL_FLEET_FILES } from "../../../dialogues/eecs183-menu.ts";
import { covers } from "../../../rules/ship.ts";
import { colLabel, formatSquare, rowLabel, squareWord } from "../../../rules/square.ts";
import { type Case, type FleetFile } from "../case.ts";
import { stdinOf, type Inputs } from "../../run-program.ts";

export const spacedWord = (rules: RuleSet, { row, col }: Square): string =>
  `${rowLabel(rules, row)} ${colLabel(rules, col)}`;

export function inputsOf(test: Case): Inputs {
  const { course, rules, menu, first } = test;
  const words = [...course.firstWords, ...menu, ...typedMoves(test)];
  const files = PLAYERS.flatMap((player) => {
    const file = test.files[player];
    return file ? [[USUAL_FLEET_FILES[player], writeFleetFile(rules, file)] as const] : [];
  });
  return {
    args: course.args(first),
    stdin: stdinOf(words),
    files: Object.fromEntries(files),
  };
}

function typedMoves({ moves, opponent }: Case): string[] {
  const replies = opponent === "emulation" ? [...moves[1]] : [];
  return moves[0].flatMap(({ word, square }) => {
    const reply = square && replies.shift();
    return reply ? [word, reply.word] : [word];
  });
}

function writeFleetFile(rules: RuleSet, file: FleetFile): string {
  const { ships, form, isLowerCase, isCrlf, lastNewlines } = file;
  const lineEnd = isCrlf ? "\r\n" : "\n";
  const wordFor = {
    brackets: formatSquare,
    bare: squareWord,
    mixed: squareWord,
    spaced: spacedWord,
  };
  const lines =
    form === "picture" || form === "labelled"
      ? drawPicture(rules, ships, form === "labelled")
      : ships.map(
          ({ start, end }) =>
            `${wordFor[form](rules, start)} ${wordFor[form === "mixed" ? "brackets" : form](rules, end)}`,
        );
  const text = lines.join(lineEnd) + lineEnd.repeat(lastNewlines);
  return isLowerCase ? text.toLowerCase() : text;
}

function drawPicture(rules: RuleSet, ships: readonly Ship[], hasLabels: boolean): string[] {
  const indexes = Array.from({ length: rules.size }, (_, index) => index);
  const rows = indexes.map((row) =>
    indexes.map((col) => (ships.some((ship) => covers(ship, { row, col })) ? "S" : "o")).join(" "),
  );
  if (!hasLabels) return rows;
  const header = `  ${indexes.map((col) => colLabel(rules, col)).join(" ")}`;
  return [header, ...rows.map((marks, row) => `${rowLabel(rules, row)} ${marks}`)];
}

import type { Word } from "../formats/scanner.ts";
import { quote } from "../text/quoting.ts";
import type { DialogueIo } from "./dialogue.ts";

/** Ways to write moves that the other dialogues take, and the course's does not. */
const HABITS = [
  { sign: /#/, cause: "eecs183 has no # comments, so the words after it are read as moves" },
  { sign: /[,;]/, cause: "eecs183 takes no commas or semicolons; write moves as 3F 4G" },
  { sign: /^\(?[a-z]\d\)?$/i, cause: "eecs183 takes the number first, then the letter, as in 3F" },
  { sign: /^\d$|[()]/, cause: "eecs183 takes a move without spaces or brackets, as in 3F" },
];

/** Stdout says only that a move is invalid, so a note gives the cause, once for each habit. */
export function habitNotes(io: DialogueIo): (refused: Word) => void {
  const unsaid = new Set(HABITS);
  return ({ text, line }) => {
    const habit = HABITS.find(({ sign }) => sign.test(text));
    if (!habit || !unsaid.delete(habit)) return;
    io.note(`${io.input.name}:${line}: ${quote(text)} is refused: ${habit.cause}`);
  };
}

/** Why an answer may have come too early: the line before it was taken for the name. */
export function explainOddName(name: string): string | null {
  if (name.startsWith("#")) return `eecs183 has no # comments, so ${quote(name)} is the name`;
  if (name !== "2") return null;
  return `"2" answers the course's test menu, which play does not show; delete that line`;
}

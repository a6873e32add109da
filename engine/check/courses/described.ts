/** A course that is known only from its file. */

import type { CourseFile } from "../../formats/course-file.ts";
import { STOPPAGES, type Check } from "../checks.ts";
import { playConversations } from "../conversation/play-conversations.ts";
import { placesShips, wordingOf } from "../conversation/wording.ts";
import { PLAIN_SOURCE, type Course } from "../course.ts";

export function describedCourse(file: CourseFile): Course {
  const wording = wordingOf(file);
  const when = (applies: unknown, ...checks: Check[]): Check[] => (applies ? checks : []);
  return {
    source: PLAIN_SOURCE,
    needsPrompts: true,
    checks: () => [
      ...when(placesShips(wording), "invalid-ship", "valid-ship"),
      ...when(file.opponent !== "human" && (file.contact ?? "any") !== "any", "fleet"),
      ...when(true, "invalid-move", "valid-move", "square"),
      ...when(file.opponent === "human", "turn-order"),
      ...when(true, "result", "result-twice", "repeat"),
      ...when(file.says?.sunk ?? file.computer?.sunk, "sinking"),
      ...when(true, "early-end", "late-end", "winner"),
      ...when(file.shots, "round-limit"),
      ...when(file.computer, "computer-shot"),
      ...when(JSON.stringify([file.says, file.computer]).includes("{ship}"), "ship-name"),
      ...STOPPAGES,
    ],
    play: (program, options) => playConversations(program, wording, options),
  };
}

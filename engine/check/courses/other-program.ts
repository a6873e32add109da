import { linesOf } from "../../formats/printed/claims.ts";
import { quote } from "../../text/quoting.ts";
import type { Problem } from "../course.ts";
import type { Probe } from "../games/case.ts";

/** For a run in which nothing of the course was recognised. Null if it said nothing to go by. */
export function otherProgram(course: string, { run, text }: Probe): Problem | null {
  const said = run.crash || text.trim() !== "" ? text : run.stderr;
  const lines = [...new Set(linesOf(said.slice(0, 10_000)).map((line) => line.text))];
  // One line without end is a fault in any course.
  const [first] = lines.filter((line) => /\p{L}/u.test(line));
  if (
    !first ||
    (run.end === "flooded" && lines.length <= 2 && text.includes(`${first}\n${first}\n`))
  )
    return null;
  const message = `this does not look like a program for ${course}: it printed ${quote(first)}. For another course, or other words, see --course`;
  return { kind: "unread", message };
}

/** From what a user calls a course to the course. */

import { CHECKS } from "../checks.ts";
import { findBoardConflict, type Conflict, type CourseFile } from "../../formats/course-file.ts";
import { quote } from "../../text/quoting.ts";
import type { Course } from "../course.ts";
import type { GameCourse } from "../games/case.ts";
import { courseOf } from "../games/play-games.ts";
import { describedCourse } from "./described.ts";
import { eecs183Games } from "./eecs183.ts";
import { READY_MADE } from "./ready-made.ts";
import { umbcGames } from "./umbc.ts";

/** One value for a whole class, so that its cases are drawn once. */
const EECS183 = eecs183Games();

const BUILT_IN: Partial<Record<string, (file: CourseFile) => GameCourse>> = {
  eecs183: () => EECS183,
  umbc: umbcGames,
};

/** Null for a course whose programs are played prompt by prompt. */
export const gamesOf = (file: CourseFile): GameCourse | null =>
  BUILT_IN[file.extends ?? ""]?.(file) ?? null;

export function courseFrom(file: CourseFile): Course {
  const games = gamesOf(file);
  return games ? courseOf(games) : describedCourse(withBase(file));
}

/** A file adds to the answers and phrases of the one that it extends, and replaces the rest. */
function withBase(file: CourseFile): CourseFile {
  const base = READY_MADE[file.extends ?? ""] ?? {};
  const answer = { ...base.answer, ...file.answer };
  return { ...base, ...file, answer, says: { ...base.says, ...file.says } };
}

/** The headings of a mark. A folder of source may have more than a built program. */
export function topicsOf(course: Course, isSource: boolean): string[] {
  const functions = isSource ? course.source.functions : [];
  const rules = course.checks(isSource, true).map((check) => CHECKS[check]);
  return [...new Set([...functions, ...rules].map(({ topic }) => topic))];
}

export function findConflict(file: CourseFile): Conflict | null {
  const games = gamesOf(file);
  const allowed = games && ["extends", ...games.fileKeys, "weights", "hide"];
  const stray = Object.keys(file).find((key) =>
    allowed ? !allowed.includes(key) : key === "first",
  );
  if (stray) {
    const keys = allowed
      ? `a file that extends ${file.extends} takes ${allowed.join(", ")}`
      : "it is only for umbc";
    return { path: [stray], message: `"${stray}" cannot be used here: ${keys}` };
  }
  const board = findBoardConflict(withBase(file));
  if (board) return board;
  const topics = topicsOf(courseFrom(file), true);
  const named = [
    ...Object.keys(file.weights ?? {}).map((topic) => ({ topic, path: ["weights", topic] })),
    ...(file.hide ?? []).map((topic, at) => ({ topic, path: ["hide", at] })),
  ];
  const unknown = named.find(({ topic }) => !topics.includes(topic));
  const message = `${quote(unknown?.topic ?? "")} is not a topic; the topics are ${topics.join(", ")}`;
  return unknown ? { path: unknown.path, message } : null;
}

import { existsSync } from "node:fs";
import { findConflict } from "../check/courses/courses.ts";
import { COURSE_NAMES, readCourseFile, type CourseFile } from "../formats/course-file.ts";
import { formatFault } from "../formats/fault.ts";
import { readSmallText } from "../store/load-fleet.ts";
import { Failure } from "../text/failure.ts";

/** A course's name stands for a file that only extends it. */
export function loadCourse(nameOrFile: string): CourseFile {
  const name = COURSE_NAMES.find((one) => one === nameOrFile.toLowerCase());
  if (name) return { extends: name };
  if (!/\.json$/i.test(nameOrFile) && !existsSync(nameOrFile))
    throw new Failure(
      "bad-input",
      `--course ${nameOrFile}: it must be ${COURSE_NAMES.join(", ")}, or a FILE.json`,
    );
  const file = readCourseFile(readSmallText(nameOrFile), findConflict);
  if ("code" in file) throw new Failure("bad-input", formatFault(nameOrFile, file));
  return file;
}

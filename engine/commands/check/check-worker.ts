/** Checks one program of a class, in a thread of its own. */

import { checkCommand, type CheckOptions, type Report } from "../../check/check-program.ts";
import { courseFrom } from "../../check/courses/courses.ts";
import type { CourseFile } from "../../formats/course-file.ts";

export interface Job extends CheckOptions {
  readonly course: CourseFile;
}

export default function checkJob(job: Job): Promise<Report> {
  return checkCommand(courseFrom(job.course), job);
}

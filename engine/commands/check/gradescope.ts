/** Gradescope's `results.json`: a test for each topic, with a point for each of its cases. */

import type { Report } from "../../check/check-program.ts";
import { printable } from "../../text/quoting.ts";
import { writeReport } from "./report-text.ts";

/** Gradescope would otherwise be free to take a program's output for markup. */
const AS_TEXT = { output_format: "text", visibility: "visible" } as const;

export function gradescopeResults(reports: readonly Report[]): object {
  const tests = reports.flatMap(({ program, error, topics }) =>
    topics.map(({ topic, cases, passed, message }) => ({
      name: reports.length > 1 ? `${printable(program)}: ${topic}` : topic,
      name_format: "text",
      score: passed,
      max_score: cases,
      status: passed === cases ? "passed" : "failed",
      output: printable(message ?? error ?? (passed < cases ? "the program kept hanging" : "")),
      ...AS_TEXT,
    })),
  );
  const texts = reports.map((report) =>
    report.error
      ? `${printable(`${report.program}: it cannot be run: ${report.error}`)}\n`
      : writeReport(report),
  );
  const score = tests.reduce((sum, test) => sum + test.score, 0);
  return { score, output: texts.join("\n"), ...AS_TEXT, tests };
}

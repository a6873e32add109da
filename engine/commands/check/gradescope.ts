/** Gradescope's `results.json`: a test for each topic of the mark. */

import type { Report } from "../../check/check-program.ts";
import { printable } from "../../text/quoting.ts";
import { describeError, hasResults, writeFinding, writeReport } from "./report-text.ts";

/** Gradescope would otherwise be free to take a program's output for markup. */
const AS_TEXT = { output_format: "text", visibility: "visible" } as const;

/** Gradescope marks one student at a time, so several programs are listed but earn no total. */
export function gradescopeResults(reports: readonly Report[]): object {
  const [only] = reports.length === 1 ? reports : [];
  const tests = reports.flatMap(({ program, findings, marks }) =>
    marks.map(({ topic, score, maxScore, notJudged, isHidden }) => ({
      name: only ? topic : `${printable(program)}: ${topic}`,
      name_format: "text",
      score,
      max_score: maxScore,
      status: score === maxScore ? "passed" : "failed",
      output: [
        ...findings.filter((one) => one.topic === topic).map(writeFinding),
        ...(notJudged.length > 0 ? [`Not judged: ${notJudged.join(", ")}.\n`] : []),
      ].join("\n"),
      ...AS_TEXT,
      ...(isHidden && { visibility: "hidden" }),
    })),
  );
  const texts = reports.flatMap((report) => [
    ...(report.error ? [`${describeError(report).map(printable).join("\n")}\n`] : []),
    ...(hasResults(report) ? [writeReport(report)] : []),
  ]);
  const output = (only ? texts : [`${severalPrograms(reports.length)}\n`, ...texts]).join("\n");
  return { score: only?.score ?? 0, output, ...AS_TEXT, tests };
}

export const severalPrograms = (count: number): string =>
  `Gradescope's file holds one student's mark, so these ${count} programs are listed in it, but its score is 0.`;

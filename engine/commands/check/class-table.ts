/** A row for each program, on a terminal or in a spreadsheet. */

import type { Report } from "../../check/check-program.ts";
import { bugOf } from "../../check/finding.ts";
import { drawTable, figure } from "../../terminal/columns.ts";
import { csvLine } from "../../text/csv.ts";
import { printable } from "../../text/quoting.ts";

const checksOf = ({ findings }: Report): string =>
  [...new Set(findings.map((finding) => bugOf(finding).replaceAll(" ", "")))].join(" ");

const NO_RESULT = {
  unrunnable: "cannot be run",
  unread: "not understood",
  unfinished: "not finished",
};

export const errorOf = ({ errorKind }: Report): string => (errorKind ? NO_RESULT[errorKind] : "");

/** A program that could not be judged has no mark, which is not the same as 0. */
export const markText = ({ error, score, maxScore }: Report): string =>
  error ? "" : `${score}/${maxScore}`;

const mediumOf = ({ medium }: Report): string =>
  medium === null ? "" : medium ? "done" : "not done";

export function drawClass(reports: readonly Report[]): string {
  const hasMedium = reports.some(({ medium }) => medium !== null);
  return drawTable<Report>(
    [
      { title: "Program", text: ({ program }) => printable(program) },
      figure("Mark", markText),
      figure("Passed", ({ passed, cases }) => `${passed}/${cases}`),
      ...(hasMedium ? [{ title: "Medium AI", text: mediumOf }] : []),
      {
        title: "Faults",
        text: (report) => errorOf(report) || checksOf(report) || "none",
      },
    ],
    reports,
  );
}

const COLUMNS = ["program", "ok", "passed", "cases", "medium", "findings", "checks", "message"];

export const csvHeader = (topics: readonly string[]): string =>
  csvLine([...COLUMNS, "score", "maxScore", ...topics]);

export function csvRow(report: Report, topics: readonly string[]): string {
  const { program, ok, passed, cases, findings, error, score, maxScore, marks } = report;
  const message = error ?? findings[0]?.message ?? null;
  const scores = [
    score,
    maxScore,
    ...topics.map((topic) => marks.find((one) => one.topic === topic)?.score ?? null),
  ];
  const counts = [program, ok, passed, cases, mediumOf(report), findings.length, checksOf(report)];
  return csvLine([...counts, message, ...scores.map((one) => (error ? null : one))]);
}

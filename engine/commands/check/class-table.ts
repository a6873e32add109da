/** A row for each program, on a terminal or in a spreadsheet. */

import type { Report } from "../../check/check-program.ts";
import { drawTable } from "../../terminal/columns.ts";
import { stdoutColors } from "../../terminal/streams.ts";
import { csvLine } from "../../text/csv.ts";
import { printable } from "../../text/quoting.ts";

const checksOf = ({ findings }: Report): string =>
  [...new Set(findings.map(({ check }) => check))].join(" ");

const mediumOf = ({ medium }: Report): string =>
  medium === null ? "" : medium ? "done" : "not done";

export function drawClass(reports: readonly Report[]): string {
  const hasMedium = reports.some(({ medium }) => medium !== null);
  return drawTable<Report>(
    [
      { title: "Program", text: ({ program }) => printable(program) },
      { title: "Passed", text: ({ passed, cases }) => `${passed}/${cases}`, isNumber: true },
      ...(hasMedium ? [{ title: "Medium AI", text: mediumOf }] : []),
      {
        title: "Faults",
        text: (report) => (report.error ? "cannot be run" : checksOf(report) || "none"),
      },
    ],
    reports,
    stdoutColors(),
  );
}

export const CSV_HEADER = csvLine([
  "program",
  "ok",
  "passed",
  "cases",
  "medium",
  "findings",
  "checks",
  "message",
]);

export function csvRow(report: Report): string {
  const { program, ok, passed, cases, findings, error } = report;
  const message = error ?? findings[0]?.message ?? null;
  return csvLine([
    program,
    ok,
    passed,
    cases,
    mediumOf(report),
    findings.length,
    checksOf(report),
    message,
  ]);
}

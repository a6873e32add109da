/** One program's report, for a person to read. */

import type { Report } from "../../check/check-program.ts";
import { bugOf, type Finding, type Note } from "../../check/finding.ts";
import { sumOf } from "../../check/mark.ts";
import { plural } from "../../text/figures.ts";
import { cut, printable } from "../../text/quoting.ts";

const ENDED = "(nothing more)";
const STDERR = { lines: 6, characters: 200 };

const textOf = (lines: readonly string[]): string =>
  lines.map((line) => `${printable(line)}\n`).join("");

export function describeError({ program, error, errorKind, lastLines }: Report): string[] {
  const cannot = errorKind === "unrunnable" ? "it cannot be run: " : "";
  const shown = lastLines.map(
    (line) => `   | ${cut(line.trimEnd().replaceAll("\t", "  "), STDERR.characters)}`,
  );
  return [`${program}: ${cannot}${error}`, ...shown];
}

/** Whether there is more to say than the error. */
export const hasResults = ({ error, errorKind, findings }: Report): boolean =>
  !error || errorKind === "unfinished" || findings.length > 0;

/** It is for the student, so it leaves out the topics that the course hides. */
export function writeReport(report: Report): string {
  const { program, notes, cases, passed, skipped, medium } = report;
  const marks = report.marks.filter(({ isHidden }) => !isHidden);
  const hidden = report.marks.filter(({ isHidden }) => isHidden).map(({ topic }) => topic);
  const findings = report.findings.filter(({ topic }) => !hidden.includes(topic));
  const verdict = findings.length === 0 ? "no fault found" : plural(findings.length, "fault");
  const scope = hidden.length > 0 ? " in the topics that are shown" : "";
  const leftOut = skipped > 0 ? `; ${skipped} were not run` : "";
  const count =
    cases > 0 && hidden.length === 0
      ? ` It passes ${passed} of ${plural(cases, "case")}${leftOut}.`
      : "";

  const [score, most] = [
    sumOf(marks.map((one) => one.score)),
    sumOf(marks.map((one) => one.maxScore)),
  ];
  const lost = marks.filter((one) => one.score < one.maxScore && score > 0);
  const notJudged = marks.flatMap((one) => one.notJudged);
  const why =
    report.findings.length > 0 ? "a fault above hid them" : "the check did not get to them";
  const mark = [
    `Mark: ${score} of ${most}${scope}${lost.length > 0 ? ` (${lost.map((one) => `${one.topic} ${one.score}/${one.maxScore}`).join(", ")})` : ""}.`,
    ...(notJudged.length > 0 && cases > 0
      ? [`Not judged, since ${why}: ${notJudged.join(", ")}.`]
      : []),
    ...(hidden.length > 0
      ? [`The course does not show its results for: ${hidden.join(", ")}.`]
      : []),
    ...(medium === null
      ? []
      : [`The medium AI, which is optional, is ${medium ? "" : "not "}done.`]),
  ];
  return [
    textOf([`${program}: ${verdict}${scope}.${count}`]),
    ...findings.map((finding, at) => `${at + 1}. ${writeFinding(finding)}`),
    ...notes.map(writeNote),
    // What is not understood hides rules too, and that is no fault of the program's.
    ...(report.errorKind === "unread" ? [] : [textOf(mark)]),
  ].join("\n");
}

export function writeFinding(finding: Finding): string {
  const { check, message, rule, where, args, files, stdin, needs, line, folder, calls } = finding;
  const rows = (name: string, lines: readonly string[]): string[][] =>
    lines.map((row, at) => [at === 0 ? name : "", row]);
  const linesIn = (text: string): string[] => text.trimEnd().split(/\r?\n/);
  const typed = stdin.replace(/\n$/, "").split("\n");
  const isPlain = typed.every((one) => /^\S+$/.test(one));
  const stderr = linesIn(finding.stderr).map((one) =>
    cut(one.replaceAll("\t", "  "), STDERR.characters),
  );
  const hasLines = finding.expected !== null || finding.printed !== null;
  const printed =
    finding.printed === null ? ENDED : `${finding.printed}${line ? `   (line ${line})` : ""}`;
  const fields = [
    ["Rule", finding.function ? "" : rule],
    ["Where", finding.function ? "" : where],
    ["Needs", needs.join("; ")],
    ["Arguments", args.join(" ")],
    ...Object.entries(files).flatMap(([name, text]) => rows(name, linesIn(text || "(empty)"))),
    [
      "Input",
      stdin && (isPlain ? typed.join(" ") : typed.map((one) => one || "(Enter)").join(", ")),
    ],
    ...rows("Calls", calls),
    ["Expected", hasLines ? (finding.expected ?? ENDED) : ""],
    [finding.function ? "Got" : "Printed", hasLines ? printed : ""],
    ...(check === "compile"
      ? rows("Compiler", stderr)
      : rows("Stderr", stderr.slice(-STDERR.lines))),
    ["Mark", finding.isMarked ? "" : "It costs nothing, since it may not show on every run."],
    ["Saved in", folder ?? ""],
  ];
  return textOf([`${bugOf(finding)}: ${message}.`, ...writeFields(fields)]);
}

function writeNote({ message, expected, printed }: Note): string {
  const fields = [
    ["Expected", expected ?? (printed && ENDED) ?? ""],
    ["Printed", printed ?? (expected && ENDED) ?? ""],
  ];
  return textOf([`Note, not a fault: ${message}.`, ...writeFields(fields)]);
}

function writeFields(fields: readonly (readonly string[])[]): string[] {
  return fields
    .filter(([, value]) => value)
    .map(([name = "", value]) => `   ${name.padEnd(10)} ${value}`);
}

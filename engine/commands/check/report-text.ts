/** One program's report, for a person to read. */

import type { Report } from "../../check/check-program.ts";
import type { Finding, Note } from "../../check/finding.ts";
import { plural } from "../../text/figures.ts";
import { printable } from "../../text/quoting.ts";

const ENDED = "(nothing more)";

export function writeReport(report: Report): string {
  const { program, findings, notes, cases, passed, skipped, medium } = report;
  const verdict = findings.length === 0 ? "no fault found" : plural(findings.length, "fault");
  const leftOut = skipped > 0 ? `; ${skipped} were not run, since it kept hanging` : "";
  const parts = [
    [`${program}: ${verdict}. It passes ${passed} of ${plural(cases, "case")}${leftOut}.`],
    ...findings.map(writeFinding),
    ...notes.map(writeNote),
    ...(medium === null
      ? []
      : [[`The medium AI, which is optional, is ${medium ? "" : "not "}done.`]]),
  ];
  return parts.map((lines) => lines.map((line) => `${printable(line)}\n`).join("")).join("\n");
}

function writeFinding(finding: Finding, index: number): string[] {
  const { check, message, rule, round, transition, args, files, stdin, needs, line, folder } =
    finding;
  const fields = [
    ["Rule", rule],
    ["Where", `${round === null ? "before the first shot" : `round ${round}`}, ${transition}`],
    ["Needs", needs.join("; ")],
    ["Arguments", args.join(" ")],
    ...Object.entries(files).flatMap(([name, text]) =>
      text
        .trimEnd()
        .split(/\r?\n/)
        .map((row, at) => [at === 0 ? name : "", row]),
    ),
    [
      "Input",
      stdin
        .trimEnd()
        .split("\n")
        .join(args.length > 0 ? ", " : " "),
    ],
    ["Expected", finding.expected ?? ENDED],
    ["Printed", finding.printed === null ? ENDED : `${finding.printed}   (line ${line})`],
    ["Saved in", folder ?? ""],
  ];
  return [`${index + 1}. ${check}: ${message}.`, ...writeFields(fields)];
}

function writeNote({ check, message, expected, printed }: Note): string[] {
  const fields = [
    ["Expected", expected ?? ENDED],
    ["Printed", printed ?? ENDED],
  ];
  const isShown = check !== "unspecified" && check !== "computer-repeat";
  return [`Note, not a fault: ${message}.`, ...writeFields(isShown ? fields : [])];
}

function writeFields(fields: readonly (readonly string[])[]): string[] {
  return fields
    .filter(([, value]) => value)
    .map(([name = "", value]) => `   ${name.padEnd(10)} ${value}`);
}

/** The files of a finding's folder. */

import type { Found } from "../../check/finding.ts";
import { writeLog } from "../../formats/log.ts";
import { findingPage } from "../../web/export-page.ts";
import { writeFinding } from "./report-text.ts";

export function filesOf(program: string, finding: Found): Record<string, string> {
  const { evidence, stdin, files, stderr, calls } = finding;
  const { actual = null, expected = null, at = 0, expectedAt = 0, events, view } = evidence ?? {};
  const log = events ? writeLog(events) : null;
  const { check, message, rule, where, needs, args, line } = finding;
  const shown = {
    ...{ program, check, message, rule, where, needs, args, stdin, files, calls, stderr, line },
    expectedLine: finding.expected,
    printedLine: finding.printed,
    output: actual === null ? null : { actual, at, expected, expectedAt },
  };
  return {
    "finding.txt": writeFinding(finding),
    "game.html": findingPage(shown, log, view),
    ...((evidence || stdin) && { "stdin.txt": stdin }),
    ...files,
    ...(expected !== null && { "expected.txt": expected }),
    ...(evidence && { "actual.txt": evidence.raw }),
    ...(stderr && { "stderr.txt": stderr }),
    ...(log && { "game.jsonl": log }),
  };
}

import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { logFailure } from "../formats/fault.ts";
import { readLogBytes } from "../formats/log-bytes.ts";
import { withPageData, type ShownFinding } from "../formats/page-data.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped, tornWarning } from "../store/read-file.ts";
import { replaceFile } from "../store/replace-file.ts";
import { builtFile } from "../system/built-file.ts";
import { Failure } from "../text/failure.ts";
import { packPage } from "./packed-page.ts";

/** Writes the viewer's page with the log's own bytes in it, damage included. */
export async function exportPage(
  file: string,
  output: string,
  warn: (message: string) => void,
): Promise<void> {
  const bytes = readCapped(file, LIMITS.logBytes);
  const { events, fault, tornLine } = readLogBytes(bytes);
  if (fault && (events.length === 0 || fault.code === "too-large")) throw logFailure(file, fault);
  if (output.endsWith(".jsonl") || isSameFile(file, output)) {
    throw new Failure("bad-input", `-o ${output}: that is a log's name; name an .html file`);
  }
  if (fault) warn(logFailure(file, fault, "; the page plays the game up to there").message);
  if (tornLine !== null) warn(tornWarning(file, tornLine));

  await replaceFile(output, exportedPage(basename(file), bytes));
  warn(`Exported: ${output}`);
}

export const findingPage = (finding: ShownFinding, log: string | null, view?: string): string =>
  exportedPage("game.jsonl", Buffer.from(log ?? ""), view, finding);

/** The page without its data. `check` may write hundreds. */
let packed: string | undefined;

/** `view` is where the page opens, as the part of an address after `#`. */
function exportedPage(name: string, log: Buffer, view?: string, finding?: ShownFinding): string {
  packed ??= packPage(readFileSync(builtFile("index.html"), "utf8"));
  const base64 = log.toString("base64");
  return withPageData(packed, { kind: "export", name, base64, view, finding });
}

/** As bigints, since a file's number on Windows is too large for a double. */
function isSameFile(one: string, other: string): boolean {
  try {
    const [first, second] = [one, other].map((path) => statSync(path, { bigint: true }));
    return first?.dev === second?.dev && first?.ino === second?.ino;
  } catch {
    return false;
  }
}

import { readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { USUAL_FLEET_FILES } from "../dialogues/eecs183-menu.ts";
import { writeLog } from "../formats/log.ts";
import { makeFolder } from "../store/durable.ts";
import { failureOf } from "../system/system-error.ts";
import { exportedPage } from "../web/export-page.ts";
import { eventsOf, placeOf } from "./finding.ts";
import { RULES_BROKEN } from "./checks.ts";
import type { FailedCase } from "./games/shrink/shrink.ts";

const OWN_FILES = ["stdin.txt", ...USUAL_FLEET_FILES, "expected.txt", "actual.txt", "game.html"];

/** Gives each fault a folder in `parent`, in place of those of an earlier check. */
export async function saveFindings(
  parent: string,
  faults: readonly FailedCase[],
): Promise<string[]> {
  try {
    await makeFolder(parent);
    removeOldFindings(parent);
    const folders = faults.map(({ fault }, at) => join(parent, `${at + 1}-${fault.check}`));
    for (const [at, folder] of folders.entries()) {
      await makeFolder(folder);
      const files = filesOf(faults[at] as FailedCase);
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    }
    return folders;
  } catch (error) {
    throw failureOf(error, `${parent}: cannot save findings there`);
  }
}

function filesOf(failed: FailedCase): Record<string, string> {
  const { inputs, run, comparison } = failed.result;
  const { menu, step } = placeOf(failed);
  const view = `${menu === null ? `step=${step}` : `menu=${menu}`}&panel=inspector`;
  return {
    "stdin.txt": inputs.stdin,
    ...inputs.files,
    "expected.txt": comparison.reference.text,
    "actual.txt": run.stdout,
    "game.html": exportedPage("game.jsonl", Buffer.from(writeLog(eventsOf(failed))), view),
  };
}

/** Only our own files go, so a folder to which the user has added something stays. */
function removeOldFindings(parent: string): void {
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    const [, check = ""] = /^\d+-(.+)$/.exec(entry.name) ?? [];
    if (!entry.isDirectory() || !Object.hasOwn(RULES_BROKEN, check)) continue;
    const folder = join(parent, entry.name);
    for (const name of OWN_FILES) rmSync(join(folder, name), { force: true });
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

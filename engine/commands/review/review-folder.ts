import { availableParallelism } from "node:os";
import { logsIn, reading } from "../../store/read-file.ts";
import { startPool } from "../../system/worker-pool.ts";
import { showProgress } from "../../terminal/progress.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { toJson } from "../../text/quoting.ts";
import { drawFolderReview } from "./folder-table.ts";
import { totalsByName } from "./player-totals.ts";
import type { ReviewedLog } from "./folder-worker.ts";

/** Sums up each player over the logs directly in a folder. A damaged log is named and left out. */
export async function reviewFolder(
  folder: string,
  json: boolean,
  workers = availableParallelism(),
): Promise<void> {
  const files = reading(folder, () => logsIn(folder));
  if (files.length === 0) {
    throw new Failure("bad-input", `${folder}: there is no .jsonl file directly in this folder`);
  }
  const reviewed = await reviewAll(files, workers);
  const skipped = reviewed.filter((log) => "fault" in log);
  const logs = reviewed.length - skipped.length;
  if (logs === 0) throw new Failure("failed", `${folder}: none of its logs could be reviewed`);
  const players = totalsByName(reviewed.flatMap((log) => ("sides" in log ? log.sides : [])));
  await print(
    json
      ? `${toJson({ logs, players, skipped })}\n`
      : drawFolderReview(players, logs, skipped.length),
  );
}

async function reviewAll(files: readonly string[], workers: number): Promise<ReviewedLog[]> {
  const pool = startPool("folder-worker.js", Math.min(workers, files.length));
  const progress = showProgress(files.length, "logs");
  let done = 0;

  async function review(file: string): Promise<ReviewedLog> {
    const log = (await pool.run(file)) as ReviewedLog;
    const warning = "fault" in log ? log.fault : log.warning;
    if (warning) {
      progress.clear();
      warn(warning);
    }
    progress.update(++done);
    return log;
  }

  try {
    return await Promise.all(files.map(review));
  } finally {
    progress.clear();
    await pool.destroy();
  }
}

import { warn } from "./streams.ts";

export interface Progress {
  update(done: number): void;
  /** Takes the line off a terminal, before other output or at the end. */
  clear(): void;
}

/** Work of unknown length is reported as if it came in lots of this size. */
const LOT = 1000;

/**
 * Progress on stderr: one line rewritten on a terminal, a line for each tenth elsewhere. `total` is
 * null if it is not known. With no noun, only the share is shown.
 */
export function showProgress(total: number | null, noun: string | null): Progress {
  const steps = process.stderr.isTTY ? 100 : 10;
  const erase = "\r\x1b[K";
  let shown = 0;
  return {
    update(done) {
      const step = Math.floor((done * steps) / (total ?? LOT));
      if (step === shown) return;
      shown = step;
      const share = `${Math.floor((done * 100) / (total ?? LOT))}%`;
      const text = !noun
        ? share
        : total === null
          ? `${done} ${noun}`
          : `${done} of ${total} ${noun} (${share})`;
      if (process.stderr.isTTY) process.stderr.write(erase + text);
      else warn(text);
    },
    clear() {
      if (process.stderr.isTTY) process.stderr.write(erase);
    },
  };
}

import { warn } from "./streams.ts";

export interface Progress {
  update(done: number): void;
  /** Takes the line off a terminal, before other output or at the end. */
  clear(): void;
}

/** Progress on stderr: one line rewritten on a terminal, a line for each tenth elsewhere. */
export function showProgress(total: number, noun: string): Progress {
  const steps = process.stderr.isTTY ? 100 : 10;
  const erase = "\r\x1b[K";
  let shown = 0;
  return {
    update(done) {
      const step = Math.floor((done * steps) / total);
      if (step === shown) return;
      shown = step;
      const text = `${done} of ${total} ${noun} (${Math.floor((done * 100) / total)}%)`;
      if (process.stderr.isTTY) process.stderr.write(erase + text);
      else warn(text);
    },
    clear() {
      if (process.stderr.isTTY) process.stderr.write(erase);
    },
  };
}

import type { Colors } from "picocolors/types.js";
import pc from "picocolors";
import { cannotRead } from "../store/read-file.ts";
import { describeError, errorCode } from "../system/system-error.ts";
import { Failure } from "../text/failure.ts";
import { printable } from "../text/quoting.ts";

/** Whether a terminal's cursor stands after a prompt, where a warning must not begin. */
let lineIsOpen = false;

/** For what a terminal shows of its own accord, such as `^C`. */
export function noteOpenLine(): void {
  lineIsOpen = true;
}

/** Resolves once the system has the text, so a slow reader holds us back and loses nothing. */
export function print(text: string): Promise<void> {
  if (process.stdout.isTTY) lineIsOpen = !text.endsWith("\n");
  return new Promise((resolve, reject) => {
    guarded(process.stdout).write(text, (error) => {
      if (!error) resolve();
      else if (["EPIPE", "ERR_STREAM_DESTROYED"].includes(errorCode(error) ?? "")) {
        reject(new Failure("output-closed", "stdout was closed"));
      } else reject(new Failure("failed", `stdout: cannot write: ${describeError(error)}`));
    });
  });
}

/** One line on stderr, with nothing in it that a terminal would act on. */
export function warn(message: string): void {
  const lead = lineIsOpen && process.stderr.isTTY ? "\n" : "";
  lineIsOpen = false;
  guarded(process.stderr).write(`${lead}${printable(message)}\n`);
}

/** Resolves once all that was written to stderr has left the process. */
export function warningsSent(): Promise<void> {
  return new Promise((resolve) => guarded(process.stderr).write("", () => resolve()));
}

/** A failed write is reported to its callback; without a listener it would also be thrown. */
function guarded(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount("error") > 0 ? stream : stream.on("error", () => undefined);
}

/** Colour only on a terminal, whatever CI or FORCE_COLOR say: redirected output gets diffed. */
export function stdoutColors(): Colors {
  const { NO_COLOR, TERM } = process.env;
  return pc.createColors(Boolean(process.stdout.isTTY) && !NO_COLOR && TERM !== "dumb");
}

export async function* stdinChunks(): AsyncGenerator<Uint8Array> {
  try {
    yield* process.stdin;
  } catch (error) {
    throw cannotRead("stdin", error);
  }
}

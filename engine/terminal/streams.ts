import { Failure } from "../failure.ts";
import { printable } from "../formats/text.ts";
import { describeError, errorCode } from "../store/system-error.ts";

/** Resolves once the system has the text, so a slow reader holds us back and loses nothing. */
export function print(text: string): Promise<void> {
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
  guarded(process.stderr).write(`${printable(message)}\n`);
}

/** Resolves once all that was written to stderr has left the process. */
export function warningsSent(): Promise<void> {
  return new Promise((resolve) => guarded(process.stderr).write("", () => resolve()));
}

/** A failed write is reported to its callback; without a listener it would also be thrown. */
function guarded(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return stream.listenerCount("error") > 0 ? stream : stream.on("error", () => undefined);
}

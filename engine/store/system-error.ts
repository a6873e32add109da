import { getSystemErrorMap } from "node:util";

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** The cause alone, without Node's code and call: `no space left on device`. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (errorCode(error) === "EISDIR") return "it is a folder, not a file";
  if (errorCode(error) === "ENOTDIR") return "part of its path is a file, not a folder";
  const { errno } = error as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

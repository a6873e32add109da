import { fileURLToPath } from "node:url";

/** A file of the build, all of which lies flat in `dist/` beside the running code. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

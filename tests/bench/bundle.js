import { join } from "node:path";
import { build } from "vite";

export const BUILT = "reports/bench";

/** Compiles tests/bench/NAME.ts with the sources that it imports, and gives the file to run. */
export async function bundle(name) {
  await build({
    configFile: false,
    logLevel: "error",
    build: { ssr: `tests/bench/${name}.ts`, outDir: BUILT, emptyOutDir: false, target: "node20" },
  });
  return join(BUILT, `${name}.js`);
}

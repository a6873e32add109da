import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Real browsers, installs, kills and compilers are left to `npm run test:slow`. */
const SLOW = /^tests\/e2e\/|\.slow\.test\.ts$/;
/** A test that replaces a module needs a process of its own. The rest share one, and its imports. */
const MOCKS = /\bvi\.(mock|doMock|resetModules)\(/;
/** So that what one test stubs is never met by the next in that process. */
const RESTORE = { restoreMocks: true, unstubEnvs: true, unstubGlobals: true };

const all = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".test.ts") && !path.includes("node_modules"))
  .map((path) => `tests/${path.replaceAll("\\", "/")}`);
const slow = all.filter((path) => SLOW.test(path));
const quick = all.filter((path) => !SLOW.test(path));
const isolated = quick.filter((path) => MOCKS.test(readFileSync(path, "utf8")));

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { name: "shared", include: quick, exclude: isolated, isolate: false, ...RESTORE },
      { name: "isolated", include: isolated },
      { name: "slow", include: slow, globalSetup: ["tests/support/browser-notice.ts"] },
    ].map((project) => ({
      test: {
        ...project,
        setupFiles: ["tests/support/seed.ts"],
        // Only a guard against hangs: no test asserts on time.
        testTimeout: 120_000,
        hookTimeout: 120_000,
      },
    })),
  },
});

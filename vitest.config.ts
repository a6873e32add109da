import { defineConfig } from "vitest/config";

/** These mock no module and change no global, so they can share a process and its imports. */
const PURE = "tests/{fixtures,formats,game,machines,rules}/*.test.ts";

export default defineConfig({
  test: {
    globalSetup: ["tests/support/browser-notice.ts"],
    maxWorkers: "100%",
    projects: [
      { name: "pure", include: [PURE], isolate: false },
      { name: "system", include: ["tests/**/*.test.ts"], exclude: [PURE, "**/node_modules/**"] },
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

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: ["tests/support/browser-notice.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
  },
});

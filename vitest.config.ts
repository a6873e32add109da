import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** A test that mocks or stubs needs a process of its own. The rest share one, and its imports. */
const MOCKS = /\bvi\b|in-process\.ts|receiver\.ts|stand-in-disk\.ts/;

const all = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".test.ts") && !path.includes("node_modules"))
  .map((path) => `tests/${path.replaceAll("\\", "/")}`);
const isolated = all.filter((path) => MOCKS.test(readFileSync(path, "utf8")));

/** The longest files start first, so that no core waits for one of them at the end. */
class EndToEndFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.includes("/e2e/") ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    globalSetup: ["tests/support/browser-notice.ts"],
    maxWorkers: "100%",
    sequence: { sequencer: EndToEndFirst },
    projects: [
      { name: "shared", include: all, exclude: isolated, isolate: false },
      { name: "isolated", include: isolated },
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

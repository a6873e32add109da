import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** A mutant's run stops at the first failure, so the tests named most like its file go first. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const mutated = /\w+\/[\w-]+\.ts$/.exec(this.ctx.config.related?.[0])?.[0] ?? "";
    const nearness = ({ moduleId }) => {
      const name = moduleId.split("/tests/").at(-1);
      // These are slower than examples, and slower still when they shrink a failure.
      if (name.endsWith("properties.test.ts")) return -1;
      // If a module first loaded inside this test, its mutants would be left to this test alone.
      if (name.endsWith("loading.test.ts")) return -2;
      return [...name].findIndex((letter, index) => letter !== mutated[index]);
    };
    return files.toSorted(
      (a, b) => nearness(b) - nearness(a) || a.moduleId.localeCompare(b.moduleId),
    );
  }
}

/** For `npm run mutate`: the tests that load the sources, as only those can see a mutant. */
export default defineConfig({
  test: {
    include: [
      "tests/{machines,rules,game,fixtures,library}/**/*.test.ts",
      "tests/formats/{log,log-bytes,rule-file,move-words,trace-lines}.test.ts",
    ],
    exclude: ["tests/library/built.test.ts", "**/*.slow.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // A test that is only slow must not count as one that caught a mutant.
    testTimeout: 0,
    isolate: false,
    sequence: { sequencer: NearestFirst },
  },
});

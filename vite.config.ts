import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, perEnvironmentPlugin, type EnvironmentOptions } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { xstate4ForInspect } from "./engine/inspect/vite-plugin.ts";
import { gameChart } from "./viewer/inspector/vite-plugin.ts";

const page = (input: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    assetsDir: "",
    assetsInlineLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { input, output: { codeSplitting: false } },
  },
});

/** Four builds share `dist/`: the viewer's page, the page to play in, the command and the library. */
export default defineConfig({
  root: "viewer",
  plugins: [
    svelte({ configFile: false }),
    gameChart(),
    xstate4ForInspect(),
    // Only a page that is a single file opens from file://, as an export must.
    perEnvironmentPlugin(
      "single-file",
      ({ config }) =>
        config.consumer === "client" && viteSingleFile({ useRecommendedBuildConfig: false }),
    ),
  ],
  build: { outDir: "../dist", emptyOutDir: false, reportCompressedSize: false },
  environments: {
    client: page("viewer/index.html"),
    play: page("viewer/play/index.html"),
    // Bundled with its dependencies, since finding them on disk would slow every start, and
    // as CommonJS, since only that can run from a code cache.
    command: {
      consumer: "server",
      resolve: { noExternal: true },
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        target: "node20",
        license: { fileName: "LICENSES.md" },
        rolldownOptions: {
          input: {
            cli: "engine/cli/launch.ts",
            "cli-main": "engine/cli/main.ts",
            "arena-worker": "engine/arena/worker.ts",
            "think-worker": "engine/server/hosting/think-worker.ts",
          },
          output: {
            format: "cjs",
            dynamicImportInCjs: false,
            entryFileNames: "[name].js",
            chunkFileNames: "cli-[name].js",
          },
        },
      },
    },
    library: {
      consumer: "server",
      build: {
        target: "es2023",
        rolldownOptions: { input: "engine/index.ts", output: { entryFileNames: "index.mjs" } },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      rmSync("dist", { recursive: true, force: true });
      for (const name of ["client", "play", "command", "library"]) {
        const environment = builder.environments[name];
        if (environment) await builder.build(environment);
      }
      declareModuleType("dist", "commonjs");
      declareModuleType("dist/types", "module");
      fillCodeCache();
    },
  },
});

function declareModuleType(folder: string, type: "commonjs" | "module"): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, JSON.stringify({ type }));
}

/** V8 caches only the functions that have run, so the command plays the example game. */
function fillCodeCache(): void {
  execFileSync(process.execPath, ["../../dist/cli.js", "play", "--seed", "demo", "--no-log"], {
    cwd: "docs/examples",
    input: readFileSync("docs/examples/moves.txt"),
    env: { ...process.env, BATTLESHIP_FILL_CODE_CACHE: "1" },
  });
}

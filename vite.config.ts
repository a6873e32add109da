import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, perEnvironmentPlugin, type EnvironmentOptions } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { xstate4ForInspect } from "./engine/inspect/xstate4-plugin.ts";
import { licenceNotices } from "./scripts/licence-notices.ts";
import { gameChart } from "./viewer/inspector/chart-plugin.ts";

/** `engine/browser.ts` names many modules. A page or a worker gets only those that it uses. */
const treeshake = {
  moduleSideEffects: [{ test: /[\\/](engine|machines)[\\/].*\.ts$/, sideEffects: false }],
};

const PLATFORM_DECODER = resolve("node_modules/@exodus/bytes/encoding-browser.browser.js");

const page = (input: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    assetsDir: "",
    assetsInlineLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { input: resolve(input), treeshake, output: { codeSplitting: false } },
  },
});

/** Four builds share `dist/`: the viewer's page, the page to play in, the command and the library. */
export default defineConfig({
  root: "viewer",
  plugins: [
    svelte({ configFile: false }),
    gameChart(),
    xstate4ForInspect(),
    licenceNotices(),
    // Only a page that is a single file opens from file://, as an export must.
    perEnvironmentPlugin(
      "single-file",
      ({ config }) =>
        config.consumer === "client" && viteSingleFile({ useRecommendedBuildConfig: false }),
    ),
  ],
  resolve: {
    // Its build for Node brings decoders of its own, which take longer to load than a game to play.
    alias: { "@exodus/bytes/encoding-browser.js": PLATFORM_DECODER },
  },
  build: { outDir: "../dist", emptyOutDir: false, reportCompressedSize: false },
  worker: { plugins: () => [licenceNotices()], rolldownOptions: { treeshake } },
  environments: {
    client: page("viewer/index.html"),
    play: page("viewer/play/index.html"),
    // Bundled with its dependencies, since finding them on disk would slow every start, and
    // as CommonJS, since Node 20 loads that faster.
    command: {
      consumer: "server",
      // Tinypool starts its threads from files of its own.
      resolve: { noExternal: true, external: ["tinypool"] },
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        target: "node20",
        minify: true,
        sourcemap: true,
        license: { fileName: "LICENSES.md" },
        rolldownOptions: {
          input: {
            cli: "engine/commands/launch.ts",
            "arena-worker": "engine/arena/arena-worker.ts",
            "folder-worker": "engine/commands/review/folder-worker.ts",
            "shot-worker": "engine/hosting/shot-worker.ts",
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
    },
  },
});

function declareModuleType(folder: string, type: "commonjs" | "module"): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, JSON.stringify({ type }));
}

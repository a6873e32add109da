import { rmSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, perEnvironmentPlugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { xstate4ForInspect } from "./engine/inspect/vite-plugin.ts";
import { gameChart } from "./viewer/inspector/vite-plugin.ts";

/** Three builds share `dist/`: the viewer's one page, the command and the library. */
export default defineConfig({
  root: "viewer",
  plugins: [
    svelte({ configFile: false }),
    gameChart(),
    xstate4ForInspect(),
    // Only a page that is a single file opens from file://, as an export must.
    perEnvironmentPlugin(
      "single-file",
      ({ name }) => name === "client" && viteSingleFile({ useRecommendedBuildConfig: false }),
    ),
  ],
  build: { outDir: "../dist", emptyOutDir: false, reportCompressedSize: false },
  environments: {
    client: {
      build: {
        assetsDir: "",
        assetsInlineLimit: Infinity,
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    },
    // Bundled with its dependencies, since finding them on disk would slow every start.
    command: {
      consumer: "server",
      resolve: { noExternal: true },
      build: {
        target: "node20",
        license: { fileName: "LICENSES.md" },
        rolldownOptions: {
          input: { cli: "engine/cli/main.ts" },
          output: { chunkFileNames: "cli-[name].js" },
        },
      },
    },
    library: {
      consumer: "server",
      build: { target: "es2023", rolldownOptions: { input: { index: "engine/index.ts" } } },
    },
  },
  builder: {
    async buildApp(builder) {
      rmSync("dist", { recursive: true, force: true });
      for (const name of ["client", "command", "library"]) {
        const environment = builder.environments[name];
        if (environment) await builder.build(environment);
      }
    },
  },
});

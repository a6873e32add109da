import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, perEnvironmentPlugin, type EnvironmentOptions, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { xstate4ForInspect } from "./engine/inspect/xstate4-plugin.ts";
import { licenceNotices } from "./scripts/licence-notices.ts";
import { packedWorker } from "./scripts/packed-worker.ts";

/** `engine/browser.ts` names many modules. A page or a worker gets only those that it uses. */
const treeshake = {
  moduleSideEffects: [{ test: /[\\/](engine|machines)[\\/].*\.ts$/, sideEffects: false }],
};

const BOM_SNIFFER = resolve("node_modules/@exodus/bytes/fallback/encoding.api.js");

/**
 * The element's styles must go into its shadow root, so they travel in the script. Someone else's
 * page may not say that it is UTF-8, and would then misread any script that is not ASCII.
 */
const ONE_ASCII_SCRIPT: Plugin = {
  name: "one-ascii-script",
  enforce: "post",
  generateBundle(_, bundle) {
    const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith(".css"));
    if (sheet?.type !== "asset") return this.error("the element has no styles");
    Reflect.deleteProperty(bundle, sheet.fileName);
    const escape = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      file.code = file.code
        .replace("BUNDLED_STYLES", () => JSON.stringify(sheet.source))
        .replace(/[\u0080-\uffff]/g, escape);
    }
  },
};

const PAGES = ["client", "play"];

const page = (input: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    assetsDir: "",
    assetsInlineLimit: Infinity,
    modulePreload: false,
    rolldownOptions: { input: resolve(input), treeshake, output: { codeSplitting: false } },
  },
});

/** The builds share `dist/`: two pages, the custom element, the command and the library. */
export default defineConfig({
  root: "viewer",
  plugins: [
    svelte({
      configFile: false,
      // The usual prefix, `svelte-`, would add 6 kB to every export.
      compilerOptions: { cssHash: ({ hash, filename }) => `s${hash(basename(filename))}` },
    }),
    xstate4ForInspect(),
    licenceNotices(),
    { ...ONE_ASCII_SCRIPT, applyToEnvironment: ({ name }) => name === "element" },
    packedWorker(resolve("viewer/review/review-worker.ts"), { treeshake }),
    // Only a page that is a single file opens from file://, as an export must.
    perEnvironmentPlugin(
      "single-file",
      ({ name }) => PAGES.includes(name) && viteSingleFile({ useRecommendedBuildConfig: false }),
    ),
  ],
  resolve: {
    // All that we use of it. The whole loads decoders and web streams, which slow every start.
    alias: { "@exodus/bytes/encoding-browser.js": BOM_SNIFFER },
  },
  build: { outDir: "../dist", emptyOutDir: false, reportCompressedSize: false },
  environments: {
    client: page("viewer/index.html"),
    play: page("viewer/play/index.html"),
    // A plain script, which also runs when it is imported or loaded as a module.
    element: {
      consumer: "client",
      build: {
        cssCodeSplit: false,
        rolldownOptions: {
          input: resolve("viewer/element/define.ts"),
          treeshake,
          output: {
            format: "iife",
            entryFileNames: "viewer.js",
            // A site's server may import it too, where the components' own code would throw.
            banner: 'if (typeof customElements !== "undefined") {',
            footer: "}",
          },
        },
      },
    },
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
            "check-worker": "engine/commands/check/check-worker.ts",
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
      for (const name of [...PAGES, "element", "command", "library"]) {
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

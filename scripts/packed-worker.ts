import { gzipSync } from "node:zlib";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";

const ID = "virtual:packed-worker";

/**
 * Gives the page its worker's script, gzipped and in base64. A page that is opened as a file may not
 * load a worker from another file, and unpacked it would be a third of every export.
 */
export function packedWorker(input: string, options: Rolldown.InputOptions): Plugin {
  // The helper that Vite adds for `import()` names `import.meta`, which a plain script lacks.
  const transform = { define: { "import.meta": "{}" } };
  const config: InlineConfig = {
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      rolldownOptions: { ...options, transform, input, output: { format: "iife" } },
    },
  };
  return {
    name: "packed-worker",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const [script] = ((await build(config)) as Rolldown.RolldownOutput).output;
      const files = script.moduleIds.filter((file) => !file.startsWith("\0"));
      for (const file of files) this.addWatchFile(file);
      const packed = gzipSync(script.code, { level: 9 }).toString("base64");
      return { code: `export default "${packed}";`, meta: { packed: files } };
    },
  };
}

import type { Plugin } from "vite";

/** @xstate/inspect was written for XState 4, so its files, and only they, are given that. */
export function xstate4ForInspect(): Plugin {
  return {
    name: "xstate4-for-inspect",
    enforce: "pre",
    resolveId(id, importer) {
      if (id !== "xstate" || !importer?.includes("/@xstate/inspect/")) return null;
      return this.resolve("xstate4", importer);
    },
  };
}

#!/usr/bin/env node
/**
 * Runs the bundled command from V8's code cache, which the build fills by playing a game: compiling
 * would otherwise be a quarter of a scripted game's time. V8 ignores a cache that another version
 * of Node made. Node 22 can do this itself, with `module.enableCompileCache`.
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const FOLDER = import.meta.dirname;
const requireBuiltIn = module.require.bind(module);
const chunks = new Map<string, { exports: object }>();

function load(id: string): unknown {
  if (!id.startsWith("./")) return requireBuiltIn(id);
  const loaded = chunks.get(id);
  if (loaded) return loaded.exports;

  const file = join(FOLDER, id);
  const cache = `${file}.cache`;
  const script = new Script(
    `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`,
    { filename: file, cachedData: existsSync(cache) ? readFileSync(cache) : undefined },
  );
  if (process.env.BATTLESHIP_FILL_CODE_CACHE) {
    process.once("exit", () => writeFileSync(cache, script.createCachedData()));
  }
  const chunk = { exports: {} };
  chunks.set(id, chunk);
  script.runInThisContext()(chunk.exports, load, chunk, file, FOLDER);
  return chunk.exports;
}

load("./cli-main.js");

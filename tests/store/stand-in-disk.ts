/**
 * Stands between the store and `node:fs/promises`. It knows what would be left after a power cut,
 * which is only what has been synced, and it can fail any one call.
 */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join, relative, resolve } from "node:path";

const nameOf = (path) => relative(".", resolve(path)) || ".";

export const disk = {
  /** Such as `datasync g.jsonl`, in order. */
  calls: [],
  failing: null,
  contents: new Map(),
  entries: new Set(),

  /** Takes the files now in the current folder as safe. `failing` is `{ call, code }`. */
  reset(failing = null) {
    Object.assign(this, { calls: [], failing, contents: new Map(), entries: new Set(["."]) });
    for (const entry of readdirSync(".", { withFileTypes: true })) {
      this.entries.add(entry.name);
      if (entry.isFile()) this.contents.set(entry.name, readFileSync(entry.name, "utf8"));
    }
  },

  afterPowerCut(path) {
    for (let name = nameOf(path); name !== "."; name = dirname(name)) {
      if (!this.entries.has(name)) return "";
    }
    return this.contents.get(nameOf(path)) ?? "";
  },
};

async function call(operation, path, work, beforeFailing) {
  const index = disk.calls.push(`${operation} ${nameOf(path)}`) - 1;
  if (index !== disk.failing?.call) return work();
  await beforeFailing?.();
  const { code } = disk.failing;
  throw Object.assign(new Error(code), { code, errno: -constants.errno[code] });
}

function watch(file, path) {
  const name = nameOf(path);
  const syncEntries = () =>
    readdirSync(path).forEach((entry) => disk.entries.add(join(name, entry)));
  const syncContent = () => existsSync(path) && disk.contents.set(name, readFileSync(path, "utf8"));
  return {
    fd: file.fd,
    stat: () => file.stat(),
    chmod: (mode) => file.chmod(mode),
    close: () => file.close(),
    sync: () => call("sync", path, syncEntries),
    datasync: () => call("datasync", path, syncContent),
    truncate: (size) => call("truncate", path, () => file.truncate(size)),
    // A disk that fills up takes part of a write.
    appendFile: (data) =>
      call(
        "write",
        path,
        () => file.appendFile(data),
        () => file.appendFile(data.slice(0, 30)),
      ),
  };
}

export function standIn(real) {
  return {
    ...real,
    mkdir: (path, ...rest) => call("mkdir", path, () => real.mkdir(path, ...rest)),
    open: async (path, flags) =>
      flags ? watch(await call("open", path, () => real.open(path, flags)), path) : real.open(path),
  };
}

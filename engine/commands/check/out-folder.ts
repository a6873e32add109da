/** The folder of `--out`. It replaces only files that a check wrote, and that no one has changed. */

import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, join } from "node:path";
import { failureOf } from "../../system/system-error.ts";

/** Lists what was written, a file to a line, with its SHA-256. */
const LIST = ".battleship-check";

type Files = Readonly<Record<string, string>>;

const hashOf = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

export class OutFolder {
  private readonly old: Map<string, string>;
  private readonly written = new Map<string, string>();

  constructor(private readonly root: string) {
    const list = existsSync(join(root, LIST)) ? readFileSync(join(root, LIST), "utf8") : "";
    const entries = [...list.matchAll(/^([0-9a-f]{64}) {2}(.+)$/gm)];
    const inside = entries.filter(([, , path = ""]) => !path.split(/[\\/]/).includes(".."));
    this.old = new Map(inside.map(([, hash = "", path = ""]) => [path, hash]));
  }

  /** Gives the name that the folder got: another, if something of the user's is in the way. */
  saveFolder(name: string, files: Files): string {
    const pathsIn = (folder: string): Files =>
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
    return this.save((count) => (count > 1 ? `${name}-${count}` : name), pathsIn);
  }

  saveFile(name: string, text: string): string {
    const stem = name.slice(0, -extname(name).length);
    return this.save(
      (count) => (count > 1 ? `${stem}-${count}${extname(name)}` : name),
      (path) => ({ [path]: text }),
    );
  }

  /** Removes what is left of earlier checks. */
  finish(): void {
    this.attempt(() => {
      for (const path of this.old.keys()) {
        if (this.written.has(path) || !this.isOurs(path)) continue;
        rmSync(join(this.root, path));
        for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
          if (readdirSync(join(this.root, folder)).length > 0) break;
          rmdirSync(join(this.root, folder));
        }
      }
      this.old.clear();
      this.writeList();
    });
  }

  private save(nameOf: (count: number) => string, filesOf: (name: string) => Files): string {
    for (let count = 1; ; count++) {
      const files = Object.entries(filesOf(nameOf(count)));
      if (!this.attempt(() => files.every(([path]) => this.isFree(path)))) continue;
      this.attempt(() => {
        for (const [path, text] of files) {
          mkdirSync(dirname(join(this.root, path)), { recursive: true });
          writeFileSync(join(this.root, path), text);
          this.written.set(path, hashOf(text));
        }
        this.writeList();
      });
      return nameOf(count);
    }
  }

  private isFree(path: string): boolean {
    const folder = lstatSync(join(this.root, dirname(path)), { throwIfNoEntry: false });
    if (folder && dirname(path) !== "." && !folder.isDirectory()) return false;
    return !lstatSync(join(this.root, path), { throwIfNoEntry: false }) || this.isOurs(path);
  }

  private isOurs(path: string): boolean {
    const file = join(this.root, path);
    return (
      existsSync(file) &&
      lstatSync(file).isFile() &&
      this.old.get(path) === hashOf(readFileSync(file))
    );
  }

  private writeList(): void {
    const lines = [...new Map([...this.old, ...this.written])].map(
      ([path, hash]) => `${hash}  ${path}\n`,
    );
    if (lines.length > 0) writeFileSync(join(this.root, LIST), lines.join(""));
    else rmSync(join(this.root, LIST), { force: true });
  }

  private attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw failureOf(error, `${this.root}: cannot save findings there`);
    }
  }
}

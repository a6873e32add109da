// Builds, unless dist/ is newer than all that it is made from. `npm run build` always builds.
import "./check-node.js";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["machines", "engine", "viewer", "scripts"];
const [FIRST_BUILT, LAST_BUILT] = ["dist/index.html", "dist/types/engine/index.d.ts"];

// A folder counts too, since deleting a file changes only that.
const sources = [
  ...readdirSync(".").filter((name) => /^(package|tsconfig|vite\.)/.test(name)),
  ...FOLDERS,
  ...FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  ),
];
const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const builtAt = existsSync(LAST_BUILT) ? changed(FIRST_BUILT) : 0;

try {
  if (sources.some((path) => changed(path) >= builtAt)) {
    execSync("npm run build --silent", { stdio: "inherit" });
  }
} catch {
  process.exitCode = 1;
}

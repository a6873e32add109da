// Installs what is missing and builds, so that `npm start` and `npm test` work on a fresh clone.
import "./check-node.js";
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const changed = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);
const installed = changed("node_modules/.package-lock.json") >= changed("package-lock.json");

try {
  // `npm ci` builds too, through the `prepare` script. Stdout is kept for the command that follows.
  execSync(installed ? "node scripts/build.js" : "npm ci --include=dev --no-audit --no-fund", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
} catch {
  process.exitCode = 1;
}

// Runs every benchmark, or those named: npm run bench -- startup
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { bundle, BUILT } from "./bundle.js";

const ALL = ["startup", "odds", "review", "viewer", "peer", "scaling", "hosting", "arena", "check"];
/** Too long to run unless it is named. */
const KNOWN = [...ALL, "strength"];

const named = process.argv.slice(2);
const unknown = named.find((name) => !KNOWN.includes(name));
if (unknown) {
  console.error(`There is no benchmark ${unknown}; choose from ${KNOWN.join(", ")}.`);
  process.exit(2);
}

process.env.NODE_ENV = "production";
// It would slow every start alike, and so flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
rmSync(BUILT, { recursive: true, force: true });
for (const name of named.length > 0 ? named : ALL) {
  console.log(`\n${name}`);
  const benchmark = await import(pathToFileURL(await bundle(name)));
  await benchmark.default();
}

// The first import of each script that a fresh clone runs. Those scripts do without `?.` and `??`,
// or an old Node would stop at them before it got here.
import { readFileSync } from "node:fs";
import { requireNode } from "../engine/commands/node-range.js";

requireNode(JSON.parse(readFileSync("package.json", "utf8")).engines.node);

#!/usr/bin/env node
// An old Node must get as far as the check, so this file has no `?.` and no `node:` prefix.
import module from "module";
import { engines } from "../../package.json";
import { requireNode } from "./node-range.js";

requireNode(engines.node);

// From Node 22 on this shortens every start. It must come before the code that it is to cache.
const { enableCompileCache } = module as { enableCompileCache?(): unknown };
if (enableCompileCache) enableCompileCache();
if (process.env.BATTLESHIP_DEBUG === "1") process.setSourceMapsEnabled(true);

void import("./program.ts");

#!/usr/bin/env node
import module from "node:module";

// From Node 22 on this shortens every start. It must come before the code that it is to cache.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();
if (process.env.BATTLESHIP_DEBUG === "1") process.setSourceMapsEnabled(true);

void import("./program.ts");

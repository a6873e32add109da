/** An ESLint rule that refuses a file which imports itself by way of others, if only for types. */

import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const names = ts.preProcessFile(readFileSync(file, "utf8")).importedFiles;
    const own = names.filter(({ fileName }) => fileName.startsWith("."));
    imports.set(
      file,
      own.map(({ fileName }) => resolve(dirname(file), fileName)).filter(existsSync),
    );
  }
  return imports.get(file);
}

/** The files that lead from `file` to `goal`, or null. */
function wayTo(goal, file, seen = new Set()) {
  for (const next of importsOf(file)) {
    if (next === goal) return [file, goal];
    if (seen.has(next)) continue;
    const rest = wayTo(goal, next, seen.add(next));
    if (rest) return [file, ...rest];
  }
  return null;
}

export default {
  create: (context) => ({
    Program(node) {
      const { filename, cwd } = context;
      const circle = wayTo(filename, filename)?.map((file) => relative(cwd, file));
      if (circle) context.report({ node, message: `A circle of imports: ${circle.join(" > ")}` });
    },
  }),
};

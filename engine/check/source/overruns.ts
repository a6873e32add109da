/** Plays games against a second build, in which an overrun or a leak tells its line. */

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { firstOfEach } from "../../system/groups.ts";
import type { Inputs, Run } from "../run-program.ts";
import { commandOf, compile, languageOf, link, type Built, type Workshop } from "./build.ts";
import type { RunCommand } from "./calls.ts";
import type { SourceMessage } from "./compiler.ts";

/** The library's assertions find what the sanitizers miss: an index past the end of a string. */
const FLAGS =
  "-g1 -fsanitize=address,bounds -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
const CAUSES: readonly [RegExp, string][] = [
  [/use-after-|double-free/, "memory is used after it was freed"],
  [
    /alloc-dealloc-mismatch|bad-free/,
    "memory is freed in a way that does not match how it was made",
  ],
  [/buffer-(over|under)flow/, "an index is outside its array"],
  [
    /Assertion .*(size\(\)|empty\(\))|out_of_range|Sanitizer: (ILL|TRAP)/,
    "an index is outside its string or container",
  ],
  [/Sanitizer: SEGV/, "memory is used that the program does not own"],
];

const unplaced = (message: string): SourceMessage => ({ file: null, line: null, message });

/** Null if the compiler cannot make it. */
async function buildWatched(workshop: Workshop, leaks: boolean): Promise<string | null> {
  const { scratch, support, units, renamed } = workshop;
  const extension = support.slice(support.indexOf("."));
  const [options, whole] = [`check-options${extension}`, `check-whole${extension}`];
  // On stdout, since only the end of stderr is kept.
  const settings = `log_path=stdout:handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=${Number(leaks)}`;
  const linkage = languageOf(support) === "c" ? "" : 'extern "C" ';
  writeFileSync(
    join(scratch, options),
    `${linkage}const char *__asan_default_options(void) { return "${settings}"; }\n`,
  );

  // As one file, it reads the library's headers once. Names may clash there, so it is only a first try.
  const includes = [support, options, ...units.filter((unit) => unit !== support)].map(
    (unit) =>
      `${renamed?.unit === unit ? `#define ${renamed.from} ${renamed.to}\n` : ""}#include "${unit}"\n`,
  );
  writeFileSync(join(scratch, whole), includes.join(""));
  const isOneLanguage = new Set(units.map(languageOf)).size === 1;
  for (const parts of [...(isOneLanguage ? [[whole]] : []), [...units, options]]) {
    if ((await compile(workshop, parts, FLAGS)) !== null) continue;
    return (await link(workshop, "watched", parts, FLAGS)) === null
      ? commandOf(workshop, "watched")
      : null;
  }
  return null;
}

function readReports({ stdout, stderr }: Run, { files }: Workshop): SourceMessage[] {
  function placed(trace: string, message: string): SourceMessage {
    const frames = [...trace.matchAll(/^ +#\d+ .*?([^/\\:\n]+):(\d+)(?::\d+)?$/gm)];
    for (const [, text = "", line] of frames) {
      // A frame has the function's name, and then a path that may have spaces.
      const file = [...files.keys()].find((name) => text === name || text.endsWith(` ${name}`));
      if (file) return { file, line: Number(line), message };
    }
    return unplaced(message);
  }
  const text = `${stdout}\n${stderr}`;
  const indexes = [
    ...text.matchAll(/([^/\\:\n]+):(\d+):\d+: runtime error: (index -?\d+) out of/g),
  ].map(([, file = "", line, index]) => ({
    file: basename(file),
    line: Number(line),
    message: `${index} is outside its array`,
  }));
  const report = /ERROR: AddressSanitizer[^]*?\n\n/.exec(text)?.[0];
  const cause = report && CAUSES.find(([sign]) => sign.test(report + stderr))?.[1];
  const leaks = text.match(/^Direct leak of [^]*?\n\n/gm) ?? [];
  return [
    ...indexes,
    ...(cause ? [placed(report, cause)] : []),
    ...leaks.map((trace) => placed(trace, "memory that is allocated here is never freed")),
    ...(/LeakSanitizer has encountered a fatal|Shadow memory range|ASan runtime does not/.test(text)
      ? [unplaced("the sanitizers do not run on this system, so overruns and leaks may be missed")]
      : []),
  ];
}

/** One note for each place. They are kept out of the mark, since many overruns do no harm. */
export async function findOverruns(
  { workshop }: Built,
  inputs: readonly Inputs[],
  run: RunCommand,
  options: { readonly leaks: boolean },
): Promise<SourceMessage[]> {
  const leaks = options.leaks && process.platform === "linux";
  const command = await buildWatched(workshop, leaks);
  if (command === null)
    return [
      unplaced(
        `overruns${options.leaks ? " and leaks" : ""} were not looked for: this compiler has no AddressSanitizer`,
      ),
    ];
  const notes =
    leaks === options.leaks ? [] : [unplaced("leaks were not looked for: that needs Linux")];
  for (const input of inputs) notes.push(...readReports(await run(command, input), workshop));
  return firstOfEach(notes, ({ file, line, message }) => (file ? `${file}:${line}` : message));
}

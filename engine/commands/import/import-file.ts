import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { PLAYERS, type Pair, type Player, type RuleSet } from "../../../machines/events.ts";
import { importGame, type Imported, type KnownFleet } from "../../check/games/import-game.ts";
import { gamesOf } from "../../check/courses/courses.ts";
import { hasLostItsStart, type Transcript } from "../../check/games/transcript.ts";
import { USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import { describeStatus } from "../../formats/describe.ts";
import { formatFault } from "../../formats/fault.ts";
import { asSeen, describeInvisible, lineNumberAt, linesOf } from "../../formats/printed/claims.ts";
import { LiveGame } from "../../game/live-game.ts";
import { COURSE_RULE_SETS } from "../../rules/presets.ts";
import { loadFleet } from "../../store/load-fleet.ts";
import { checkFree, LogWriter } from "../../store/log-writer.ts";
import { logsFolder, newLogPath } from "../../store/paths.ts";
import { readCapped } from "../../store/read-file.ts";
import { print, stdinChunks, warn } from "../../terminal/streams.ts";
import { decodeText } from "../../text/encoding.ts";
import { Failure } from "../../text/failure.ts";
import { formatBytes, plural } from "../../text/figures.ts";
import { printable, quote } from "../../text/quoting.ts";
import { loadCourse } from "../load-course.ts";

export interface ImportOptions {
  readonly rules?: RuleSet;
  readonly course?: string;
  readonly maxRounds?: number;
  /** A path, or false for no log. */
  readonly log?: string | false;
}

/** Twice the longest game that can be printed. What follows is a program that never stops. */
const MAX_BYTES = 2 * 2 ** 20;

export async function importFile(
  path: string,
  named: Pair<string | undefined>,
  options: ImportOptions,
): Promise<void> {
  if (options.log) checkFree(options.log);
  const file = path === "-" ? "stdin" : path;
  const { text, invisible } = asSeen(await readPrinted(path, file));
  const placed = ({ at, cause }: { at: number; cause: string }): string =>
    formatFault(file, { line: lineNumberAt(text, at), message: cause });

  const { events, contradiction, notes } = await bestImport(
    readAll(path, file, text, options),
    (transcript, player) => findFleet(transcript, player, named[player], dirname(path)),
  );
  const { created, state } = LiveGame.from(events);
  const shots = plural(events.filter(({ type }) => type === "shot.fired").length, "shot");
  if (state.step === PLAYERS.length && !contradiction) throw noGame(file, text, [state.rules]);
  if (invisible[0]) warn(placed({ at: invisible[0].at, cause: describeInvisible(invisible[0]) }));
  for (const note of notes) warn(placed(note));
  if (options.log !== false) {
    const log = options.log ?? newLogPath(logsFolder(), created);
    await (await LogWriter.create(log, events)).close();
    warn(`Log: ${log}`);
  }
  if (contradiction?.check === "unread")
    throw new Failure("bad-input", `${placed(contradiction)}; see --course`);
  if (contradiction) throw new Failure("failed", placed(contradiction));
  await print(`${printable(`${file}: ${shots}, all by the rules. ${describeStatus(state)}.`)}\n`);
}

async function readPrinted(path: string, file: string): Promise<string> {
  const bytes = path === "-" ? await readStdin() : readCapped(path, MAX_BYTES);
  if (bytes.length > MAX_BYTES) warn(`${file}: only the first ${formatBytes(MAX_BYTES)} are read`);
  return decodeText(bytes).replace(/\r*\n|\r/g, "\n");
}

async function readStdin(): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let total = 0;
  for await (const chunk of stdinChunks()) {
    chunks.push(chunk);
    if ((total += chunk.length) > MAX_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function readAll(path: string, file: string, text: string, options: ImportOptions): Transcript[] {
  const script = join(dirname(path), "stdin.txt");
  const hasScript = path !== "-" && statSync(script, { throwIfNoEntry: false })?.isFile();
  const stdin = hasScript ? decodeText(readCapped(script, 1000)) : "";
  const names = (options.rules ? [options.rules] : COURSE_RULE_SETS).map(({ name }) => name);
  const courses = (options.course ? [options.course] : names).map((name) =>
    gamesOf(loadCourse(name)),
  );
  for (const course of courses) {
    if (!course)
      throw new Failure(
        "bad-input",
        `--course ${options.course}: import reads only eecs183 and umbc; use check`,
      );
    const maxRounds = options.maxRounds ?? course.rules.maxRounds;
    const transcripts = course.transcripts({ ...course.rules, maxRounds }, text, stdin);
    if (transcripts.some(hasLostItsStart)) {
      const message = `the start of the game is missing: the text begins with ${firstLine(text)}, and its first grids already show earlier shots. Save all of the output, as with > output.txt`;
      throw new Failure("bad-input", formatFault(file, { line: 1, message }));
    }
    if (transcripts.length > 0) return transcripts;
  }
  throw noGame(
    file,
    text,
    courses.flatMap((course) => course?.rules ?? []),
  );
}

const firstLine = (text: string): string => quote(linesOf(text.slice(0, 10_000))[0]?.text ?? "");

function noGame(file: string, text: string, ruleSets: readonly RuleSet[]): Failure {
  const names = ruleSets.map(({ name }) => name).join(" or ");
  const line = lineNumberAt(text, text.trimEnd().length);
  const message = `this does not look like a game of ${names}: it begins with ${firstLine(text)}, and ends with no move. For other words, see --course`;
  return new Failure("bad-input", formatFault(file, { line, message }));
}

/** The reading that holds up longest. */
async function bestImport(
  transcripts: Transcript[],
  fleetOf: (transcript: Transcript, player: Player) => KnownFleet | null,
): Promise<Imported> {
  const [likeliest] = transcripts as [Transcript];
  const known = [fleetOf(likeliest, 0), fleetOf(likeliest, 1)] as const;
  const results = await Promise.all(transcripts.map((one) => importGame(one, known)));
  const reach = ({ contradiction }: Imported): number => contradiction?.at ?? Infinity;
  return results.reduce((best, result) => (reach(result) > reach(best) ? result : best));
}

function findFleet(
  transcript: Transcript,
  player: Player,
  named: string | undefined,
  folder: string,
): KnownFleet | null {
  const beside = join(folder, USUAL_FLEET_FILES[player]);
  const file = named ?? (existsSync(beside) ? beside : USUAL_FLEET_FILES[player]);
  const isRandom = transcript.random[player] !== undefined && !transcript.askedForFile[player];
  const ships = !isRandom && (named || existsSync(file)) && loadFleet(transcript.rules, file, warn);
  if (ships) return { file, ships };
  const why = isRandom || named ? "The fleet was random" : `There is no ${file}`;
  const { name } = transcript.players[player];
  warn(`${why}, so ${name} is given a fleet that fits what was printed.`);
  return null;
}

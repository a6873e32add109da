import { otherPlayer, PLAYERS, type GameEvent, type Pair } from "../../../machines/events.ts";
import { drawPanels } from "../../dialogues/draw-boards.ts";
import { describeFields } from "../../formats/describe.ts";
import { logFailure } from "../../formats/fault.ts";
import type { ReadLog } from "../../formats/log.ts";
import { differingFields, firstDifference, type FieldDifference } from "../../game/difference.ts";
import { gridRows } from "../../game/grids.ts";
import type { GameState } from "../../game/state.ts";
import { formatShip } from "../../rules/ship.ts";
import { readLogFile, tornWarning } from "../../store/read-file.ts";
import { print, stdoutColors, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { printable, toJson } from "../../text/quoting.ts";

interface NamedLog extends ReadLog {
  readonly file: string;
}

/** `battleship diff`. As for diff(1), exit code 1 means a difference, so every trouble is 2. */
export async function diffLogs(files: Pair<string>, json: boolean): Promise<void> {
  const logs = [readNamedLog(files[0]), readNamedLog(files[1])] as const;
  const [one, other] = [logs[0].events, logs[1].events];
  const step = firstDifference(one, other);
  // Two runs without --seed always differ at step 0, which says nothing of how they were played.
  const playStep = firstDifference(one, other, 1);
  const text = json ? `${toJson(rowOf(logs, step, playStep))}\n` : report(logs, step, playStep);
  await print(text).catch((failure: Failure) => {
    throw failure.code === "failed" ? new Failure("bad-input", failure.message) : failure;
  });
  if (step !== null) throw new Failure("failed", "");
}

function readNamedLog(file: string): NamedLog {
  const log = readLogFile(file);
  if (log.fault) throw new Failure("bad-input", logFailure(file, log.fault).message);
  if (log.tornLine !== null) warn(tornWarning(file, log.tornLine));
  return { file, ...log };
}

/** A game that has stopped by then stays as it was. */
const stateAt = ({ states }: NamedLog, step: number): GameState =>
  states[Math.min(step, states.length - 1)] as GameState;

function fieldsAt([one, other]: Pair<NamedLog>, step: number): FieldDifference[] {
  const [first, second] = [one.events[step], other.events[step]];
  return first && second ? differingFields(first, second) : [];
}

function rowOf(logs: Pair<NamedLog>, step: number | null, playStep: number | null): object {
  if (step === null) return { same: true, step, playStep, fields: [], events: null, grids: null };
  return {
    same: false,
    step,
    playStep,
    fields: fieldsAt(logs, step).map(({ field }) => field),
    events: logs.map(({ events }) => events[step] ?? null),
    grids: logs.map((log) => stateAt(log, step).boards.map(gridRows)),
  };
}

function report(logs: Pair<NamedLog>, step: number | null, playStep: number | null): string {
  if (step === null) return `The games are the same, to step ${logs[0].events.length - 1}.\n`;
  const heading = `The games first differ at step ${step}${inFields(logs, step)}.\n`;
  if (step > 0) return heading + showStep(logs, step);
  const then =
    playStep === null
      ? "From there on they are the same.\n"
      : `The fleets and moves first differ at step ${playStep}${inFields(logs, playStep)}.\n` +
        showStep(logs, playStep);
  return `${heading}${logs.map((log, at) => showHeader(log, at, logs)).join("")}\n${then}`;
}

function inFields(logs: Pair<NamedLog>, step: number): string {
  const fields = fieldsAt(logs, step).map(({ field }) => field);
  // Events of two types are shown next, and differ in everything.
  return fields.length > 0 && !fields.includes("type") ? `, in ${fields.join(", ")}` : "";
}

/** Step 0 has empty boards, so its differing values stand in their place. */
function showHeader(log: NamedLog, at: number, logs: Pair<NamedLog>): string {
  const values = fieldsAt(logs, 0).map(
    ({ field, values }) =>
      `    ${field}: ${values[at] === undefined ? "none" : toJson(values[at])}\n`,
  );
  return `\n${eventLine(log, 0)}\n${values.join("")}`;
}

function showStep(logs: Pair<NamedLog>, step: number): string {
  return logs.map((log) => `\n${eventLine(log, step)}\n${drawBoards(log, step)}`).join("");
}

function eventLine(log: NamedLog, step: number): string {
  const event = log.events[step];
  const text = event ? describeEvent(event, stateAt(log, step)) : `it stops at step ${step - 1}`;
  return printable(`${log.file}: ${text}`);
}

function describeEvent(event: GameEvent, { rules }: GameState): string {
  const ships = event.type === "fleet.placed" ? event.ships : [];
  return [
    `#${event.seq} ${event.type} ${describeFields(rules, event)}`,
    ...ships.map((ship) => formatShip(rules, ship)),
    ...("line" in event && event.line ? [`(stdin:${event.line})`] : []),
  ].join(" ");
}

function drawBoards(log: NamedLog, step: number): string {
  const { rules, players, boards } = stateAt(log, step);
  const event = log.events[step];
  const shot = event?.type === "shot.fired" ? event : undefined;
  const panels = PLAYERS.map((player) => ({
    title: players[player].name,
    board: boards[player],
    lastShot: shot?.player === otherPlayer(player) ? shot.square : undefined,
  }));
  return drawPanels(rules, panels, stdoutColors());
}

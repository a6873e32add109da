import {
  spawn,
  spawnSync,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
} from "node:child_process";
import type { Duplex } from "node:stream";
import { quietly } from "../system/system-error.ts";
import { withBackslashes } from "./command-words.ts";

const HAS_GROUPS = process.platform !== "win32";

/** Its stdin ends only when this process is gone, however it went. */
const GUARD = 'read -r _; kill -s KILL -- "-$0"';
/** Holds a command back until its guard is there, since this process may end between the two. */
const GATE = "read -r _ <&3 || exit; exec 3<&-; ";

/** A shell command and all that it starts, which end together and never outlive this process. */
export interface ProcessGroup {
  readonly leader: ChildProcessWithoutNullStreams;
  kill(): void;
}

export function spawnGroup(
  command: string,
  place?: Pick<SpawnOptions, "cwd" | "env">,
): ProcessGroup {
  const options = { ...place, shell: true, windowsHide: true };
  // In a group of its own, a bot does not hear the terminal's Ctrl-C and pass for having crashed.
  const leader = HAS_GROUPS
    ? spawn(GATE + command, { ...options, detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] })
    : spawn(withBackslashes(command), options);
  let { pid } = leader;
  const guard = HAS_GROUPS && pid !== undefined ? startGuard(pid, leader.stdio[3] as Duplex) : null;

  function kill(): void {
    if (!HAS_GROUPS) killTree(leader);
    else if (pid !== undefined) killGroup(pid);
    // The number may now be given to another process.
    pid = undefined;
    guard?.kill("SIGKILL");
  }

  leader.once("exit", kill);
  return { leader, kill };
}

function startGuard(pid: number, gate: Duplex): ChildProcess {
  const guard = spawn("/bin/sh", ["-c", GUARD, String(pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  gate.on("error", () => undefined).end("\n");
  return guard.on("error", () => undefined);
}

function killGroup(pid: number): void {
  // It fails if all of the group has ended already.
  quietly(() => process.kill(-pid, "SIGKILL"));
}

/** Windows may give an id to another process as soon as Node has seen the exit, but not before. */
function killTree(leader: ChildProcess): void {
  const { pid, exitCode, signalCode, killed } = leader;
  if (pid === undefined || exitCode !== null || signalCode !== null || killed) return;
  spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  // Should taskkill fail, no one is left waiting for the shell.
  leader.kill();
}

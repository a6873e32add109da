import {
  spawn,
  spawnSync,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
} from "node:child_process";

const HAS_GROUPS = process.platform !== "win32";

/** Its stdin ends only when this process is gone, however it went. */
const GUARD = 'read -r _; kill -s KILL -- "-$0"';

/** A shell command and all that it starts, which end together and never outlive this process. */
export interface ProcessGroup {
  readonly leader: ChildProcessWithoutNullStreams;
  kill(): void;
}

export function spawnGroup(
  command: string,
  place?: Pick<SpawnOptions, "cwd" | "env">,
): ProcessGroup {
  // In a group of its own, a bot does not hear the terminal's Ctrl-C and pass for having crashed.
  const leader = spawn(command, { ...place, shell: true, detached: HAS_GROUPS, windowsHide: true });
  let { pid } = leader;
  const guard =
    HAS_GROUPS && pid !== undefined
      ? spawn("/bin/sh", ["-c", GUARD, String(pid)], {
          detached: true,
          stdio: ["pipe", "ignore", "ignore"],
        }).on("error", () => undefined)
      : null;

  function kill(): void {
    if (pid !== undefined) killGroup(pid);
    // The number may now be given to another process.
    pid = undefined;
    guard?.kill("SIGKILL");
  }

  leader.once("exit", kill);
  return { leader, kill };
}

function killGroup(pid: number): void {
  try {
    if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
    else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // All of the group has ended already.
  }
}

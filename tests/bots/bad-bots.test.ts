import { expect, onTestFinished, test, vi } from "vitest";
import { run, scratch } from "../support/run.ts";
import { logsIn, refereeOf, shellBot } from "./bots.ts";

const saying = (act) => `echo last words >&2; ${act}`;
const at = (word, act) => shellBot({ [word]: saying(act) });
const silentAfter = (act) => shellBot({ place: `${act}; ${saying(":")}` });

/** Longer than a test may run, so only the test's own clock can time a bot out. */
const TIMEOUT = 600_000;

/** Takes a bot's traffic, and runs its time out once it has said its last words. */
function timeOutAtLastWords() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return (line) => line.endsWith("! last words") && vi.advanceTimersByTime(TIMEOUT + 2000);
}

test.each([
  ["never greets", `cmd:${saying("sleep 600")}`, "timed-out", /"battleship 1" in 602000 ms/],
  ["exits at once", `cmd:${saying("exit 0")}`, "crashed", /exited with code 0/],
  ["echoes", `cmd:${saying("cat")}`, "bad-reply", /with "battleship 1", not "hello 1"/],
  ["speaks another version", at("battleship", "echo hello 2"), "bad-reply", /"hello 2"/],
  ["is too slow", at("place", "sleep 600"), "timed-out", /"place 5 4 3 3 2" in 600000 ms/],
  ["leaves off the newline", silentAfter("printf random"), "timed-out", /no end/],
  ["closes its output", silentAfter("exec >&-"), "timed-out", /did not answer/],
  ["crashes", at("turn", "exit 3"), "crashed", /code 3 without answering "turn"/],
  ["is killed", at("turn", "kill -9 $$"), "crashed", /SIGKILL/],
  ["leaves a child behind", at("turn", "sleep 600 & exit 1"), "crashed", /code 1/],
  ["floods with one line", at("turn", "cat /dev/zero"), "bad-reply", /flooded.*64 KiB/],
  ["floods with shots", at("turn", "yes fire 0 0"), "bad-reply", /flooded/, { rules: "umbc" }],
  ["answers nonsense", at("turn", "echo B7"), "bad-reply", /"turn" with "B7", not "fire ROW COL"/],
  ["answers in binary", at("turn", String.raw`printf '\033\377\n'`), "bad-reply", /"\\u001b�"/],
  ["places too few ships", at("place", "echo ships 0 0 0 1"), "bad-reply", /needs exactly/],
  ["places one aslant", at("place", "echo ships 0 0 1 1"), "bad-reply", /ship 1: .* diagonal/],
  ["is always refused", at("turn", "echo fire 99 0"), "too-many-refusals", /off-board/],
])("a bot that %s forfeits", async (_, bot, reason, message, changes = {}) => {
  const folder = scratch();
  // Against a seat that cannot win, a flood has every chance to show.
  const plan = { ...changes, timeout: TIMEOUT, logPrefix: `${folder}/game` };
  const note = reason === "timed-out" ? timeOutAtLastWords() : undefined;
  const { runner } = await refereeOf([bot], { ...plan, traffic: Boolean(note) }, note);
  const { winner, forfeit } = await runner.play(0);
  expect({ winner, ...forfeit }).toMatchObject({
    winner: 1,
    entrant: 0,
    reason,
    message: expect.stringMatching(message),
  });
  expect(forfeit.stderr).toContain("last words");
  const [log] = logsIn(folder);
  expect(log.fault).toBeNull();
  expect(log.events.at(-2)).toMatchObject({ type: "player.forfeited", player: 0, reason });
  expect(log.events.at(-2).cause).toMatch(message);
  expect(log.events.at(-2).cause).toContain("\nlast words");
});

test("only the end of a long stderr is kept", async () => {
  const { runner } = await refereeOf([shellBot({ turn: "seq 200000 >&2; exit 1" })]);
  const { stderr } = (await runner.play(0)).forfeit;
  expect(stderr).toEqual(Array.from({ length: 10 }, (_, line) => `${199_991 + line}`));
});

test("a command that is not found forfeits with the shell's words", async () => {
  const { runner } = await refereeOf(["easy", "cmd:./no-such-bot"]);
  const { winner, forfeit } = await runner.play(0);
  expect({ winner, ...forfeit }).toMatchObject({ winner: 0, entrant: 1, reason: "crashed" });
  expect(forfeit.stderr.join()).toContain("no-such-bot");
});

test("the match goes on with a fresh process, and each forfeit is reported", async () => {
  const game = String.raw`n=0; size=$a; g=$((g+1)); [ $g = 2 ] && printf 'oops\033[2J\n' >&2 && exit 7`;
  const args = ["arena", shellBot({ game }), "hard", "--games", "5", "--workers", "1", "--json"];
  const { code, stdout, stderr } = await run(args);
  expect(code).toBe(0);
  const { players, forfeits } = JSON.parse(stdout);
  expect(players).toMatchObject([
    { games: 5, forfeits: 2 },
    { games: 5, forfeits: 0 },
  ]);
  expect(forfeits).toMatchObject(
    [2, 4].map((game) => ({ game, reason: "crashed", stderr: ["oops\x1b[2J"] })),
  );
  expect(stderr).toMatch(
    /^game 4: cmd:.* forfeits \(crashed\): it exited with code 7.*\n {2}! oops\\u001b\[2J$/m,
  );
  expect(stdout + stderr).not.toContain("\x1b");
});

test("a lone bot that never finishes has no mean, and does not fill the screen", async () => {
  const { code, stdout, stderr } = await run(["arena", "cmd:false", "--games", "30"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^cmd:false +0 +- +- +-$/m);
  expect(stdout).toContain("cmd:false forfeited 30 games: 30 crashed.");
  expect(stderr.match(/forfeits \(crashed\)/g)).toHaveLength(10);
});

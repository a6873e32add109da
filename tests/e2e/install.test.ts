/** The package as a user gets it. All work is on copies, since other tests are running `dist/`. */

import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT, scratch, start } from "../support/run.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

/** Installing from git fetches the build's tools, which an empty cache makes slow. */
const TIMEOUT = 600_000;

/** What the test runner, or a git hook that started it, has added to a user's environment. */
const NOT_A_USERS = /^(NODE_ENV|GIT_.*|BATTLESHIP_.*|npm_config_local_prefix)$/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_A_USERS.test(name))),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

function exec(cwd, [command, ...args], input = "") {
  const running = promisify(execFile)(command, args, { cwd, env });
  running.child.stdin.on("error", () => undefined).end(input);
  return running.then(({ stdout }) => stdout);
}

function copyOfCheckout(...alsoLeftOut) {
  const leftOut = ["node_modules", ".git", ".stryker-tmp", "reports", "tests", ...alsoLeftOut];
  const copy = scratch();
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !leftOut.includes(relative(ROOT, path)),
  });
  return copy;
}

function dropFromManifest(folder, section, names) {
  const file = join(folder, "package.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  const kept = Object.entries(manifest[section]).filter(([name]) => !names.test(name));
  writeFileSync(file, JSON.stringify({ ...manifest, [section]: Object.fromEntries(kept) }));
}

/** Most of the packages that npm would fetch, and none that the build uses. */
const CHECKING_TOOLS = /eslint|stryker|prettier|vitest|playwright|axe-core|-check$/;

const USES_LIBRARY = `
import { readFileSync } from "node:fs";
import { readLog, replay } from "battleship";
console.log(replay(readLog(readFileSync("g.jsonl", "utf8")).events).at(-1).outcome.rounds);
`;

async function installAndUse(source) {
  const cwd = scratch({ ...GRIDS, "package.json": "{}", "use.mjs": USES_LIBRARY });
  await exec(cwd, ["npm", "install", source]);
  const cli = join(cwd, "node_modules/.bin/battleship");

  expect(await exec(cwd, [cli, "play", "--log", "g.jsonl"], KIM_WINS)).toContain("winner is Kim");
  expect(await exec(cwd, [process.execPath, "use.mjs"])).toBe("3\n");

  const viewer = start(["view", "g.jsonl", "--port", "0", "--no-open"], { cwd, cli });
  const [address] = await viewer.waitFor(/^http.*(?=\n)/m);
  const served = async (path) => (await fetch(new URL(path, address))).text();
  expect(await served("/")).toContain("gridcell");
  expect(await served("/logs/g.jsonl")).toBe(readFileSync(join(cwd, "g.jsonl"), "utf8"));
  return join(cwd, "node_modules/battleship");
}

test("installed from npm pack, play, view and the library work", { timeout: TIMEOUT }, async () => {
  const copy = copyOfCheckout();
  // The copy has the build already; the install from git is the one that runs `prepare`.
  dropFromManifest(copy, "scripts", /^prepare$/);
  const [{ filename }] = JSON.parse(await exec(copy, ["npm", "pack", "--json"]));
  await installAndUse(join(copy, filename));
});

test("so they do from a git URL, and the types are there", { timeout: TIMEOUT }, async () => {
  const copy = copyOfCheckout("dist");
  dropFromManifest(copy, "devDependencies", CHECKING_TOOLS);
  const git = "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
  for (const command of ["init -q", "add -A", "commit -qnm copy"]) {
    await exec(copy, `${git} ${command}`.split(" "));
  }
  const installed = await installAndUse(`git+${pathToFileURL(copy)}`);
  const { types } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  expect(readFileSync(join(installed, types), "utf8")).toContain("createGame");
});

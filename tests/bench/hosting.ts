import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { randomHex } from "../../engine/rules/random.ts";
import { squareAt } from "../../engine/rules/square.ts";
import {
  CLI,
  inTemporaryFolder,
  peakMegabytes,
  percentile,
  report,
  TELLING_PEAK,
} from "./measure.ts";

const GAMES = 1000;
/** Too few for any fleet to sink. */
const SECONDS = 30;
const LOGS = 10_000;
const PAGES = 300;

/** A function that sends a request and waits for its reply. Any refusal or drop fails the run. */
async function seatAt(url) {
  const socket = new WebSocket(url);
  let waiting;
  socket.on("message", (data) => {
    const { type, refusal } = JSON.parse(data);
    if (refusal) waiting.reject(new Error(refusal.message));
    else if (type === "reply") waiting.resolve();
  });
  socket.on("close", (code) => waiting?.reject(new Error(`a connection closed with ${code}`)));
  await once(socket, "open");
  const ask = (request) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.send(JSON.stringify(request), (error) => error && reject(error));
    });
  await ask({ type: "hello", protocol: 1, token: randomHex() });
  await ask({ type: "sit", rules: "classic" });
  return ask;
}

/** A library page, as a browser has it: a stream, and a fresh listing at each of its events. */
async function openPage(url) {
  const request = async (path) =>
    (await once(get(url + path, { headers: { "accept-encoding": "gzip" } }), "response"))[0];
  const list = async () => buffer(await request("games"));
  const stream = await request("changes");
  if (stream.statusCode !== 200) throw new Error(`a stream got ${stream.statusCode}`);
  await once(stream, "data");
  await list();
  stream.on("error", () => undefined);
  stream.on("data", (data) => String(data).includes("data:") && list().catch(() => undefined));
}

/** The reply times and the peak memory of a server with two connections to each game. */
async function underLoad(args, pages = 0) {
  const server = spawn(process.execPath, [...TELLING_PEAK, ...args]);
  const stderr = text(server.stderr);
  const replies = [];
  try {
    const url = String((await once(server.stdout, "data"))[0]).trim();
    for (let page = 0; page < pages; page++) await openPage(url);
    const games = [];
    while (games.length < GAMES) {
      const room = `${url.replace("http", "ws")}play/game-${games.length}`;
      const seats = [await seatAt(room), await seatAt(room)];
      for (const ask of seats) await ask({ type: "place" });
      games.push(seats);
    }
    const began = performance.now();
    await Promise.all(
      games.map(async (seats, game) => {
        for (let shot = 0; shot < SECONDS; shot++) {
          await sleep(Math.max(0, began + 1000 * (shot + game / GAMES) - performance.now()));
          const sent = performance.now();
          await seats[shot % 2]({ type: "fire", step: 2 + shot, square: squareAt(10, shot >> 1) });
          replies.push(performance.now() - sent);
        }
      }),
    );
  } finally {
    server.kill();
    await stderr;
  }
  return { p99: percentile(replies, 0.99), peak: peakMegabytes(await stderr) };
}

function serving(logs, pages) {
  const log = readFileSync("logs/samples/classic.jsonl");
  return inTemporaryFolder((folder) => {
    for (let copy = 0; copy < logs; copy++) writeFileSync(join(folder, `${copy}.jsonl`), log);
    return underLoad([CLI, "serve", "--port", "0", "--logs", folder], pages);
  });
}

export default async function hosting() {
  const bare = await inTemporaryFolder((folder) =>
    underLoad(["tests/bench/bare-server.js", folder]),
  );
  const ours = await serving(0, 0);
  report("1,000 games at once: 99th percentile reply", ours.p99 / bare.p99, "× bare ws", {
    atMost: 3,
    detail: `${ours.p99.toFixed(1)} ms against ${bare.p99.toFixed(1)} ms`,
  });
  report("1,000 games at once: peak memory", ours.peak, "MB", {
    atMost: 300,
    detail: `bare ws ${bare.peak.toFixed(0)} MB`,
  });
  const [alone, watched] = [await serving(LOGS, 0), await serving(LOGS, PAGES)];
  report("The same with 10,000 logs and 300 library pages", watched.p99 / alone.p99, "× no page", {
    atMost: 2,
    detail: `${watched.p99.toFixed(1)} ms against ${alone.p99.toFixed(1)} ms; ${watched.peak.toFixed(0)} MB`,
  });
}

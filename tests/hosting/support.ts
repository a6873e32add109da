import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect as connectTcp } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { readLog } from "../../engine/index.ts";
import { randomHex } from "../../engine/rules/random.ts";
import { shipFrom, shipSquares } from "../../engine/rules/ship.ts";
import { scratch, start } from "../support/run.ts";

/** A standard fleet in the top left corner, a ship to a row. */
export const FLEET = [5, 4, 3, 3, 2].map((length, row) => shipFrom({ row, col: 0 }, length, true));
export const FLEET_SQUARES = FLEET.flatMap(shipSquares);
export const FLEET_FILE = "A1 A5\nB1 B4\nC1 C3\nD1 D3\nE1 E2\n";
export const HITS = "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2".split(" ");
export const MISSES = "J1 J2 J3 J4 J5 J6 J7 J8 I1 I2 I3 I4 I5 I6 I7 I8 H1".split(" ");

/** Starts `battleship serve`. `again` starts another on the same port and folder. */
export async function serve({ folder = scratch(), port = "0", flags = [] } = {}) {
  const server = start(["serve", "--port", port, "--logs", folder, ...flags]);
  const [url] = await server.waitFor(/^http\S+(?=\n)/);
  return {
    ...server,
    url,
    folder,
    room: (name) => `${url}play/${name}`,
    kill: () => (server.child.kill("SIGKILL"), server.exited),
    again: () => serve({ folder, port: new URL(url).port, flags }),
  };
}

export const logNames = (folder) => readdirSync(folder).filter((name) => name.endsWith(".jsonl"));

export const logsIn = (folder) =>
  logNames(folder).map((name) => readLog(readFileSync(join(folder, name), "utf8")));

/** A bare connection that keeps every message. It has not said hello. */
export async function dial(url, options = {}) {
  const socket = new WebSocket(url.replace("http", "ws"), options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  const replies = [];
  const closed = new Promise((done) => {
    socket.on("close", (code, reason) => done({ code, reason: String(reason) }));
  });
  socket.on("error", () => undefined);
  socket.on("message", (data) => {
    messages.push(JSON.parse(data));
    if (messages.at(-1).type === "reply") replies.shift()?.(messages.at(-1).refusal);
  });
  await once(socket, "open");
  const client = {
    socket,
    messages,
    closed,
    /** The refusal, or null; the close code and reason if there is no reply. */
    ask(request) {
      socket.send(typeof request === "string" ? request : JSON.stringify(request));
      return Promise.race([new Promise((done) => replies.push(done)), closed]);
    },
    fire: (square) => client.ask({ type: "fire", step: client.events.length - 1, square }),
    async until(holds) {
      while (!holds(client)) await once(socket, "message");
    },
    get events() {
      return messages.flatMap((message) => message.events ?? []);
    },
    get status() {
      return messages.findLast(({ type }) => type === "room");
    },
  };
  return client;
}

export async function enter(url, token = randomHex(), options = {}) {
  const client = await dial(url, options);
  const answer = await client.ask({ type: "hello", protocol: 1, token, houseRules: true });
  return Object.assign(client, { token, answer });
}

/** Two players with their fleets placed, Ada to move. */
export async function startedGame(url, rules = "classic", clock = undefined) {
  const [ada, bob] = [await enter(url), await enter(url)];
  await ada.ask({ type: "sit", name: "Ada", rules, clock });
  await bob.ask({ type: "sit", name: "Bob", rules });
  await ada.ask({ type: "place", ships: FLEET });
  await bob.ask({ type: "place", ships: FLEET });
  await ada.until(({ events }) => events.length === 3);
  return [ada, bob];
}

/** A reverse proxy that serves `upstream` under `/games/`, and says who called and by what name. */
export async function proxyTo(upstream) {
  const { port, host } = new URL(upstream);
  const forward = (from) => ({
    path: from.url.replace(/^\/games/, ""),
    headers: {
      ...from.headers,
      host,
      "x-forwarded-host": from.headers.host,
      "x-forwarded-for": "192.0.2.1",
    },
  });
  const sockets = new Set();
  const proxy = createServer((from, to) => {
    if (!from.url.startsWith("/games/")) return to.writeHead(404).end();
    const { method } = from;
    const passed = request({ host: "127.0.0.1", port, method, ...forward(from) }, (answer) => {
      answer.pipe(to.writeHead(answer.statusCode, answer.headers));
    });
    from.pipe(passed.on("error", () => to.destroy()));
  });
  proxy.on("connection", (socket) => sockets.add(socket));
  proxy.on("upgrade", (from, socket) => {
    const { path, headers } = forward(from);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connectTcp(Number(port), "127.0.0.1");
    server.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(server).pipe(socket);
    server.on("error", () => socket.destroy());
    socket.on("error", () => undefined).on("close", () => server.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => (cut(), void proxy.close()));
  return { url: `http://127.0.0.1:${proxy.address().port}/games/`, cut };
}

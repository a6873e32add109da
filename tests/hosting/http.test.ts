import { once } from "node:events";
import { Agent, get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { HOSTING_LIMITS } from "../../engine/hosting/hosting-limits.ts";
import { enter, serve } from "./support.ts";

async function request(url, options) {
  const [answer] = await once(get(url, options), "response");
  onTestFinished(() => void answer.destroy());
  return answer;
}

test("an Upgrade to anything but WebSocket is ignored, again and again on one socket", async () => {
  const { url } = await serve();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
  for (const path of ["", "games", "play/", "play/a", "logs/none.jsonl"]) {
    const plain = await fetch(url + path);
    const answer = await request(url + path, { agent, headers });
    expect([answer.statusCode, await text(answer)]).toEqual([plain.status, await plain.text()]);
  }
  const foreign = { ...headers, origin: "https://other.example" };
  expect((await request(url, { headers: foreign })).statusCode).toBe(403);
});

test("event streams and sockets share an address's limit", async () => {
  const { url, room } = await serve();
  const options = { headers: { "x-forwarded-for": "192.0.2.1" } };
  const follow = () => request(`${url}changes`, options);
  const limit = HOSTING_LIMITS.connectionsFromAnAddress;
  const streams = await Promise.all(Array.from({ length: limit }, follow));
  expect(new Set(streams.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));

  const reason = `more than ${limit} connections from one address`;
  const refused = await follow();
  expect([refused.statusCode, await text(refused)]).toEqual([503, expect.stringContaining(reason)]);
  expect((await enter(room("a"), undefined, options)).answer).toEqual({ code: 1013, reason });

  // The server has counted the stream off by the time that it hangs up too.
  await once(
    streams[0]
      .on("error", () => undefined)
      .resume()
      .socket.end(),
    "close",
  );
  expect((await follow()).statusCode).toBe(200);
});

// The least that a durable game server can do: append the message, sync, and answer.
import { open } from "node:fs/promises";
import { basename, join } from "node:path";
import { WebSocketServer } from "ws";

const files = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
server.on("connection", (socket, { url }) => {
  if (!files.has(url)) files.set(url, open(join(process.argv[2], basename(url)), "a"));
  socket.on("message", async (data) => {
    const file = await files.get(url);
    await file.appendFile(`${data}\n`);
    await file.datasync();
    socket.send('{"type":"reply","refusal":null}');
  });
});
process.on("SIGTERM", () => process.exit());

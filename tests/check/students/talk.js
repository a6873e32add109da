// node talk.js KIND BUG,BUG
import { createInterface } from "node:readline";
import { play } from "./any-course.js";

const [kind, bugs = ""] = process.argv.slice(2);
const io = {
  say: (text) => process.stdout.write(text),
  below: (bound) => Math.floor(Math.random() * bound),
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};
const game = play(kind, io, (bug) => bugs.split(",").includes(bug));
io.say(game.next().value);
for await (const line of createInterface({ input: process.stdin })) {
  const { value, done } = game.next(line);
  if (done) process.exit();
  io.say(value);
}

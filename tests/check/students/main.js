// node main.js COURSE BUG,BUG [ARGUMENTS]
import { existsSync, readFileSync, writeSync } from "node:fs";

const [course, bugs = "", ...args] = process.argv.slice(2);
const { play } = await import(`./${course}.js`);
const words = readFileSync(0, "utf8").split(/\s+/).filter(Boolean);

function say(text) {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(1, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const io = {
  say,
  next: () => words.shift(),
  read: (name) => (existsSync(name) ? readFileSync(name, "utf8") : undefined),
  below: (bound) => Math.floor(Math.random() * bound),
  args,
};
play(io, (bug) => bugs.split(",").includes(bug));

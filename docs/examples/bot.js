// A Battleship bot: it places its own fleet, hunts on a checkerboard, and fires beside each hit.
//   battleship arena "cmd:node bot.js" medium
// It imports nothing, so it runs both as a module and as CommonJS.

let size, seed, shots, mayTouch;

/** A whole number below `bound` that depends only on the seed and `draw`. */
function random(bound, draw) {
  let mixed = seed + Math.imul(draw, 0x9e3779b9);
  for (let round = 0; round < 3; round++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return Math.floor(((mixed >>> 0) / 2 ** 32) * bound);
}

/** Each ship lies along a row of its own, so none can overlap. Other rules get a random fleet. */
function place(lengths) {
  if (!mayTouch || lengths.length > size) return "random";
  const rows = [...Array(size).keys()];
  const ends = lengths.flatMap((length, ship) => {
    const [row] = rows.splice(random(rows.length, -1 - 2 * ship), 1);
    const col = random(size - length + 1, -2 - 2 * ship);
    return [row, col, row, col + length - 1];
  });
  return `ships ${ends.join(" ")}`;
}

function choose() {
  const resultAt = (row, col) => shots.get(`${row} ${col}`);
  const squares = Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);
  const unshot = squares.filter(([row, col]) => !resultAt(row, col));
  const targets = unshot.filter(([row, col]) =>
    [-1, 1].some((d) => resultAt(row + d, col) === "hit" || resultAt(row, col + d) === "hit"),
  );
  const checkerboard = unshot.filter(([row, col]) => (row + col) % 2 === 0);
  const best = [targets, checkerboard, unshot].find((list) => list.length > 0);
  return best[random(best.length, shots.size)];
}

function hear([word, ...rest]) {
  if (word === "battleship") console.log("hello 1");
  else if (word === "game") [size, seed, shots] = [Number(rest[0]), Number(rest[1]), new Map()];
  else if (word === "rules") mayTouch = true;
  else if (word === "house") mayTouch = rest[0] === "any";
  else if (word === "place") console.log(place(rest.map(Number)));
  else if (word === "shot") shots.set(`${rest[0]} ${rest[1]}`, rest[2]);
  else if (word === "turn") console.log(`fire ${choose().join(" ")}`);
}

let unfinished = "";
process.stdin.setEncoding("utf8").on("data", (text) => {
  const lines = (unfinished + text).split("\n");
  unfinished = lines.pop();
  for (const line of lines) hear(line.split(" "));
});

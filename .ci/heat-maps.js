// Checks the built library against a file of positions: node .ci/heat-maps.js FILE.jsonl
// Each line has `rules`, the enemy's `ships`, the `shots` at them, and the `layouts` and `cover`.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { createGame, heatMap, ruleSets } from "../dist/index.mjs";

/** Player 0's view after these shots. Player 1 answers each, on water first, so as never to win. */
function viewAfter({ rules: name, ships, shots }) {
  const rules = { ...ruleSets[name], maxRounds: 1000 };
  const game = createGame({ rules });
  const submit = (command) => {
    const before = game.events.length;
    game.submit(command);
    if (game.events.length === before) throw new Error(`${JSON.stringify(command)} was refused`);
  };
  submit({ type: "place", player: 0, ships });
  submit({ type: "place", player: 1, ships });
  const isShip = ({ row, col }) =>
    ships.some(
      ({ start, end }) =>
        (row - start.row) * (row - end.row) <= 0 && (col - start.col) * (col - end.col) <= 0,
    );
  const answers = Array.from({ length: rules.size ** 2 }, (_, index) => ({
    row: Math.floor(index / rules.size),
    col: index % rules.size,
  })).sort((a, b) => isShip(a) - isShip(b));
  shots.forEach(({ square }, index) => {
    if (index > 0) submit({ type: "fire", player: 1, square: answers[index - 1] });
    submit({ type: "fire", player: 0, square });
  });
  return game.viewFor(0);
}

function faultOf(line) {
  try {
    const position = JSON.parse(line);
    const { layouts, cover } = position;
    const map = heatMap(viewAfter(position));
    if (isDeepStrictEqual(map, { exact: true, layouts, cover })) return null;
    return map.layouts === layouts ? "the cover differs" : `${map.layouts} layouts, not ${layouts}`;
  } catch (error) {
    return error.message;
  }
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error("Usage: node .ci/heat-maps.js FILE.jsonl");
  process.exit(2);
}
let passed = 0;
let failed = 0;
for (const [index, line] of readFileSync(file, "utf8").split("\n").entries()) {
  if (line.trim() === "") continue;
  const fault = faultOf(line);
  if (fault) console.error(`${file}:${index + 1}: ${fault}`);
  if (fault) failed++;
  else passed++;
}
console.log(`heat maps: ${passed} passed, ${failed} failed`);
if (failed > 0 || passed === 0) process.exitCode = 1;

// A student's UMBC program, written apart from the engine, in the specification's sample wording.

const ORDERS = {
  clockwise: "urdl",
  "anti-clockwise": "uldr",
  "rows-first": "udlr",
  "left-first": "lurd",
};
const STEPS = { u: [-1, 0], r: [0, 1], d: [1, 0], l: [0, -1] };

export function play({ say, next, read, below, args }, has) {
  const place = ([row, col]) => [String.fromCharCode(65 + row), col];
  const isOnBoard = (square) => square.every((value) => value >= 0 && value < 10);
  const order = ORDERS[Object.keys(ORDERS).find(has) ?? "clockwise"];

  function load(text) {
    if (!has("reads-a-list"))
      return [...text.replace(/\s/g, "")].flatMap((mark, at) => (mark === "S" ? at : []));
    return [...text.matchAll(/([A-J])(\d) ([A-J])(\d)/g)].flatMap(([, ...ends]) => {
      const [from, to] = [0, 2].map(
        (at) => 10 * (ends[at].charCodeAt(0) - 65) + Number(ends[at + 1]),
      );
      const step = to - from < 10 ? 1 : 10;
      return Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
    });
  }

  const [human, computer] = [1, 0].map((enemy) => ({
    left: new Set(load(read(args[enemy]))),
    board: Array.from({ length: 10 }, () => Array(10).fill("o")),
  }));
  const queue = [];
  const isNew = ([row, col]) => computer.board[row]?.[col] === "o" || !isOnBoard([row, col]);

  function computersSquare() {
    while (queue.length > 0) {
      const square = has("stack") ? queue.pop() : queue.shift();
      if (isNew(square) || has("fires-again")) return square;
    }
    const open = computer.board
      .flat()
      .flatMap((mark, at) => (mark === "o" || has("random-repeats") ? at : []));
    const at = open[below(open.length)];
    return [Math.floor(at / 10), at % 10];
  }

  function humansSquare() {
    for (;;) {
      say("Where would you like to attack? (row column) (ex: A 1)\n");
      const square = [(next() ?? "?").charCodeAt(0) - 65, Number(next())];
      if (has("refuses-repeats") && human.board[square[0]]?.[square[1]] !== "o") continue;
      if (isOnBoard(square)) return square;
      if (has("no-lower-bound") && square[1] < 0) return [square[0], 9];
      if (has("takes-any-move")) return square.map((value) => value % 10 || 0);
    }
  }

  say("Welcome to Battleship!\nThe goal of this game is to win by sinking every ship.\n");
  if (has("gives-an-example")) say("A hit is told like this: You have hit a ship at (A, 1)!\n");
  const isHumansTurn =
    args[2] !== (has("takes-computer") ? "COMPUTER" : has("takes-cpu") ? "CPU" : "COMP") ||
    has("human-first");
  for (
    let player = isHumansTurn ? human : computer;
    ;
    player = player === human ? computer : human
  ) {
    const shown = has("one-board") ? human : player;
    const label = (text) => (has("no-labels") ? "" : text);
    const rows = shown.board.map((marks, row) => `${label(place([row])[0])} ${marks.join(" ")}\n`);
    if (player === human || !has("no-computer-board"))
      say(`\n${label("  0 1 2 3 4 5 6 7 8 9")}\n${rows.join("")}`);
    const square = player === human ? humansSquare() : computersSquare();
    const [row, col] = square;
    const isHit = player.left.delete(10 * row + col) && !(has("last-row-misses") && row === 9);
    if (has("counts-twice") && player.board[row][col] === "H") player.extra = 1;
    if (isOnBoard(square) && player.board[row][col] === "o")
      player.board[row][col] = isHit ? "H" : "M";
    const who = (one) => (one === human ? "You have" : "The Computer has");
    const at = `(${place(square).join(", ")})`;
    if (has("two-lines")) say(`${who(player)} attacked ${at}\nIt's a ${isHit ? "hit" : "miss"}!\n`);
    else if (has("blank-line"))
      say(`${who(player)} attacked ${at}.\n\n${isHit ? "HIT" : "MISS"}!\n`);
    else if (has("two-readings"))
      say(
        `${who(player)} attacked ${at}\n${isHit ? "Hit!" : "That didn't hit anything - miss!"}\n`,
      );
    else if (has("no-square") && player === human) say(isHit ? "Direct hit!\n" : "");
    else if (has("own-words")) say(`${at}: ${isHit ? "boom" : "splash"}\n`);
    else say(`${who(player)} ${isHit ? "hit a ship" : "missed"} at ${at}!\n`);
    if (player.left.size === (player.extra ?? 0)) {
      const winner = has("wrong-winner") ? human : player;
      if (has("numbered-winner")) return say(`Player ${winner === human ? 1 : 2} wins\n`);
      if (has("boasts") && winner === human)
        return say("You have defeated all enemy ships! You win!\n");
      return say(`${who(winner)} won the game!\n`);
    }
    if (player === human || !isHit || has("no-queue")) continue;
    if (has("clears-queue")) queue.length = 0;
    const around = [...order].map((way) => [row + STEPS[way][0], col + STEPS[way][1]]);
    queue.push(...around.filter((one) => isOnBoard(one) || has("queues-off-board")));
  }
}

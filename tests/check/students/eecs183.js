// A student's EECS 183 program, written apart from the engine. `has(bug)` switches each bug on.

const NAMES = { 2: "Destroyer", 3: "Submarine", 4: "Battleship", 5: "Carrier" };
const RULE = "-".repeat(40);
const TITLE = "              Battleship                ";
const MENU =
  `\n\n         Menu Options         \n${"-".repeat(30)}\n1) Play against easy AI\n` +
  "2) Play against medium AI (S'more)\n3) Play while emulating CPU (CPU moves entered by player)\n" +
  "4) Quit\n\nChoice --> ";

/** `next()` gives a word or undefined, `read(name)` a text or undefined, `below(n)` a random number. */
export function play({ say, next, read, below, hang }, has) {
  const clamp = (value) => Math.max(0, Math.min(has("range-too-small") ? 6 : 7, value));
  const show = ([row, col]) =>
    `(${row + 1},${has("spaced-position") ? " " : ""}${"ABCDEFGH"[col]})`;
  const blank = () => Array.from({ length: 8 }, () => Array(8).fill("-"));
  const newPlayer = (name) => ({ name, ships: [], grid: blank(), guesses: blank() });

  function position(word, keepsCase) {
    const [digit, letter = "A"] = word.replace(/[(),]/g, "");
    return [
      clamp(digit - 1),
      clamp((keepsCase ? letter : letter.toUpperCase()).charCodeAt(0) - 65),
    ];
  }

  function addShip(player, start, end) {
    if (player.ships.length === (has("four-ships") ? 4 : has("six-ships") ? 6 : 5)) return;
    const along = start[0] === end[0] ? 1 : 0;
    const [from, to] = has("reversed-ship")
      ? [start, end]
      : [start, end].sort((a, b) => a[along] - b[along]);
    const squares = [];
    const last = to[along] - (has("short-vertical") && along === 0 ? 1 : 0);
    for (let at = from[along]; at <= last; at++)
      squares.push(along ? [from[0], at] : [at, from[1]]);
    for (const [row, col] of squares) player.grid[row][col] = "*";
    player.ships.push({ squares, hits: 0 });
  }

  function load(player, text) {
    const lines = text.split("\n").filter((line) => !(has("crlf") && line.endsWith("\r")));
    if (has("needs-last-newline")) lines.pop();
    if (has("blank-last-line") && /\n\r?\n$/.test(text)) addShip(player, [0, 0], [0, 1]);
    if (has("empty-file") && text === "") addShip(player, [0, 0], [0, 1]);
    if (has("one-format") && /^\w\w \(/.test(text)) throw new RangeError("no such position");
    const words = lines
      .join(" ")
      .split(/\s+/)
      .filter((word) => word && !(has("brackets-only") && word[0] !== "("));
    const squares = words.map((word) => position(word, has("lower-case-file")));
    while (squares.length > 1) addShip(player, squares.shift(), squares.shift());
    if (has("phantom-ship")) addShip(player, [0, 0], [0, 0]);
  }

  function placeAtRandom(player) {
    if (!has("silent-random")) say(`Generating random grid for ${player.name}\n`);
    for (const [row, length] of [2, 3, 3, 4, 5].entries()) {
      const col = below(9 - length);
      addShip(player, [row, col], [row, col + length - 1]);
    }
  }

  const afloat = ({ ships }) => ships.some(({ squares, hits }) => hits < squares.length);

  function attack(player, enemy, [row, col]) {
    const mark = enemy.grid[row][col];
    const isHit = mark === "*" || (mark === "O" && has("repeat-hits"));
    const name = has("wrong-name") ? human.name : player.name;
    if (has("silent-repeat") && "OX".includes(mark)) return;
    say(`${name} ${show([row, col])} ${isHit ? "hit" : "miss"}\n`);
    if (isHit && has("hit-twice")) say(`${name} ${show([row, col])} hit\n`);
    if (mark !== "O" || has("repeat-mark")) {
      enemy.grid[row][col] = isHit ? "O" : "X";
      if (isHit || !has("miss-not-marked")) player.guesses[row][col] = enemy.grid[row][col];
    }
    const reach = has("neighbour-takes-hit") ? 1 : 0;
    const isAt = ([r, c]) => Math.abs(r - row) + Math.abs(c - col) <= reach;
    const ship = isHit && enemy.ships.find(({ squares }) => squares.some(isAt));
    if (!ship) return;
    const { length } = ship.squares;
    if (has("sinks-early") && ship.hits === length - 2) ship.hits++;
    if (++ship.hits !== length || (has("silent-carrier") && length === 5)) return;
    const called = NAMES[has("ship-name") && length === 4 ? 3 : length];
    say(`Congratulations ${player.name}! You sunk a ${called}${has("no-newline") ? "" : "\n"}`);
  }

  function isValid(move) {
    const square = has("row-nine")
      ? /^[1-9][A-H]/i
      : has("upper-case-only")
        ? /^[1-8][A-H]/
        : /^[1-8][A-H]/i;
    if (has("column-i") && /^1I$/i.test(move)) return true;
    if (has("hangs-on-invalid") && move && !square.test(move)) hang();
    const isMisshapen = has("long-move") ? move.length < 2 : move.length !== 2;
    if (!isMisshapen && square.test(move)) return true;
    const kind = isMisshapen || has("one-refusal") ? "input" : "position";
    say(`${human.name} you entered an invalid ${kind}\n`);
    return false;
  }

  function ask(prompt) {
    say(prompt);
    const word = next() ?? "";
    say("\n");
    return word;
  }

  function drawGrids() {
    const cpus = has("shows-ships") ? cpu.grid : human.guesses;
    for (const [title, grid] of [
      ["Your grid", human.grid],
      ["CPU's grid", cpus],
    ]) {
      const rows = [["", ..."ABCDEFGH"], ...grid.map((marks, row) => [row + 1, ...marks])];
      say(
        `${title}\n${rows.map((row) => `${row.map((cell) => `${cell}`.padEnd(4)).join("")}\n\n`).join("")}`,
      );
    }
  }

  function playRounds(choice) {
    let rounds = 0;
    const limit = has("21-rounds") ? 21 : has("19-rounds") ? 19 : 20;
    const winsLate = has("cpu-wins-late") || (has("easy-wins-late") && choice === 1);
    while (rounds < limit && afloat(cpu) && (afloat(human) || winsLate)) {
      let move;
      // As the course's own program does, it asks for ever once its input has ended.
      do move = ask(`${human.name} enter your move: `);
      while (!(has("easy-takes-any-move") && choice === 1 && move) && !isValid(move));
      rounds++;
      if (has("crash") && move === "8H") throw new RangeError("index 8 is out of range");
      attack(human, cpu, has("row-and-column") ? position(move).reverse() : position(move));
      if (afloat(cpu) || has("loser-moves")) {
        const square =
          choice === 3 ? position(ask("Enter CPU emulation move: ")) : [below(8), below(8)];
        if (has("easy-off-board") && choice === 1) say(`CPU (9,A) miss\n`);
        else attack(cpu, human, square);
        say(`You received an attack at ${show(square)}\n\n`);
      }
      if (afloat(cpu) || !has("no-last-grids")) drawGrids();
    }
    const isDraw = (afloat(cpu) && afloat(human)) || (has("last-round-draw") && rounds === 20);
    const winner = isDraw ? "no one" : afloat(cpu) ? cpu.name : human.name;
    say(`Game over, winner is ${winner} in ${rounds - (has("round-count") ? 1 : 0)} rounds\n`);
  }

  if (has("hangs-at-once")) hang();
  if (has("test-menu")) {
    say(
      "1) Execute testing functions in test.cpp\n2) Execute battleship() function to play game\nChoice --> ",
    );
    if (next() !== "2") return;
  }
  say(`${RULE}\n               EECS 183                 \n${TITLE}\n${RULE}\n\n`);
  const [human, cpu] = [
    newPlayer(ask(has("typo") ? "Enter you name: " : "Enter your name: ")),
    newPlayer("CPU"),
  ];
  const answers = [
    ask("Read your grid from file grid1.txt? (y or n): "),
    ask("Read CPU grid from file grid2.txt? (y or n): "),
  ];
  if (answers.some((answer) => !/^[yn]$/.test(answer))) return say("Error in input\n");
  for (const [at, player] of [human, cpu].entries()) {
    const isAsked = answers[has("first-answer-twice") ? 0 : at] === "y";
    const text = isAsked ? read(`grid${at + 1}.txt`) : undefined;
    if (text !== undefined) load(player, text);
    else if (!isAsked || !has("missing-file")) placeAtRandom(player);
  }
  for (;;) {
    say(MENU);
    const choice = Number(next());
    if (choice < 1 || choice > 4) say("Invalid menu choice\n");
    else if (choice === 2 && !has("medium")) say("\nUnder Construction\n");
    else {
      const title = { 1: "EASY AI", 2: "MEDIUM AI", 3: "CPU EMULATION" }[choice];
      say(title ? `\nStarting game with ${title}\n\n` : "\n");
      if (title) playRounds(choice);
      if (title && has("no-farewell")) return;
      return say(`\n${RULE}\n           Thanks for playing           \n${TITLE}\n${RULE}\n\n`);
    }
  }
}

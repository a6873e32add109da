// Programs for three invented courses, written apart from the engine. Each yields its prompts.

const SHIPS = [
  ["Frigate", 4],
  ["Sloop", 3],
  ["Dinghy", 2],
];
const SIZE = 8;
const BASE = { rows: "A-H", columns: "1-8", ships: SHIPS.map((ship) => ship.join(" ")) };
const SAYS = { hit: "Boom!", miss: "Splash", sunk: "You sank my {ship}", repeat: "Tried that" };

export const FILES = {
  computer: {
    ...BASE,
    opponent: "computer",
    contact: "any",
    directions: ["a", "d"],
    answer: { "Your name?": "Kim" },
    place: { "Bow of the": "{square}", "Across or down?": "{direction}" },
    fire: { "Your shot:": "{square}" },
    says: { ...SAYS, won: "You win", lost: "I win" },
    computer: {
      shot: "I fire at {square}",
      hit: "Boom!",
      miss: "Splash",
      sunk: "I sank your {ship}",
    },
  },
  human: {
    ...BASE,
    opponent: "human",
    contact: "none",
    answer: { "Pass the keyboard": "" },
    place: { "Both ends of the": "{square} {end}" },
    fire: { "Your shot:": "{square}" },
    says: { ...SAYS, won: "Captain {player} wins" },
  },
  none: {
    ...BASE,
    rows: "1-8",
    square: "{row} {col}",
    opponent: "none",
    shots: 50,
    fire: { "Row?": "{row}", "Column?": "{col}" },
    says: { hit: "Boom!", sunk: "You sank my {ship}", won: "You win", lost: "Out of shells" },
  },
};

export function* play(kind, { say, below, hang }, has) {
  const name = ([row, col]) => `${String.fromCharCode(65 + row)}${col + 1}`;
  const parse = (word = "") =>
    /^[A-Z]\d$/.test(word) ? [word.charCodeAt(0) - 65, word[1] - 1] : null;
  const isOn = (square, size = SIZE) => square?.every((at) => at >= 0 && at < size);
  const run = ([row, col], length, across) =>
    Array.from({ length }, (_, at) => (across ? [row, col + at] : [row + at, col]));
  const distance = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

  function fits(squares, fleet, isTyped) {
    const slips = (bug) => isTyped && has(bug);
    const room = slips("overlap") ? 0 : kind === "human" && !slips("touching") ? 2 : 1;
    const size = slips("sticks-out") ? SIZE + 1 : slips("edge") ? SIZE - 1 : SIZE;
    if (slips("fussy") && fleet.length === 1 && squares[0][0] > 2) return false;
    const taken = fleet.flatMap((ship) => ship.squares);
    return squares.every(
      (one) => isOn(one, size) && taken.every((other) => distance(one, other) >= room),
    );
  }

  function* place(isTyped) {
    const fleet = [];
    for (const [title, length] of SHIPS.slice(!isTyped && has("ship-short") ? 1 : 0)) {
      let squares;
      do {
        if (squares && isTyped) say("That does not fit.\n");
        if (!isTyped) squares = run([below(SIZE), below(SIZE)], length, below(2));
        else if (kind === "computer")
          squares = run(
            parse(yield `Bow of the ${title}: `) ?? [-9, -9],
            length,
            (yield "Across or down? ") === "a",
          );
        else {
          const [start, end] = (yield `Both ends of the ${title}: `).split(" ").map(parse);
          const isRight = start && end && distance(start, end) === length - 1;
          squares = isRight ? run(start, length, start[0] === end[0]) : [[-9, -9]];
        }
      } while (!fits(squares, fleet, isTyped));
      fleet.push({ title, squares, left: length });
    }
    return Object.assign(fleet, { shot: new Set() });
  }

  function* aim(fleet) {
    for (;;) {
      const square =
        kind === "none"
          ? [(yield "Row? ") - 1, (yield "Column? ") - 1]
          : parse(yield "Your shot: ");
      if (has("crash") && !square?.every(Number.isFinite)) throw new TypeError("not a number");
      if (has("last-row") && square?.[0] === SIZE - 1) say("No such square.\n");
      else if (!isOn(square, has("off-board") ? SIZE + 1 : SIZE)) say("No such square.\n");
      else if (fleet.shot.has(name(square)) && !has("repeat-counts"))
        say(kind === "none" ? "" : "Tried that.\n");
      else return square;
    }
  }

  function fire(fleet, square, isComputer) {
    fleet.shot.add(name(square));
    const isMine = (ship) => ship.squares.some((one) => distance(one, square) === 0);
    const ship = isComputer && has("computer-blind") ? undefined : fleet.find(isMine);
    if (!ship || has("two-results"))
      say(ship ? "Boom!\nSplash.\n" : kind === "none" ? "" : "Splash.\n");
    else say("Boom!\n");
    if (!ship || --ship.left !== (has("sinks-early") && ship.title === "Frigate" ? 1 : 0)) return;
    if (has("silent-sinking") && ship.title !== "Frigate") return;
    say(
      `${isComputer ? "I sank your" : "You sank my"} ${has("ship-name") ? "Sloop" : ship.title}!\n`,
    );
  }

  const isSunk = (fleet) =>
    fleet.filter(({ left }) => left > 0).length <=
    (has("early-end") ? 1 : has("late-end") ? -1 : 0);

  say("Sea War. Boom! means a hit.\n");
  if (kind === "computer") yield "Your name? ";
  const fleets = [yield* place(kind !== "none"), yield* place(kind === "human")];
  for (let shots = 1, player = 0; ; shots++) {
    const enemy = fleets[1 - player];
    if (has("goes-first") && shots === 1) {
      say("I fire at H8. ");
      fire(fleets[0], [7, 7], true);
    }
    const square = yield* aim(enemy);
    if (has("hang") && shots === 5) hang();
    fire(enemy, square, false);
    if (isSunk(enemy) && has("plays-on")) say(`Captain ${player + 1} wins\n`);
    else if (isSunk(enemy))
      return say(
        kind === "human" ? `Captain ${has("wrong-winner") ? 1 : player + 1} wins\n` : "You win!\n",
      );
    if (kind === "none" && shots === (has("extra-shot") ? 51 : has("few-shells") ? 20 : 50))
      return say("Out of shells.\n");
    if (kind === "human") {
      yield "Pass the keyboard.";
      const isHit = enemy.some((ship) => ship.squares.some((one) => distance(one, square) === 0));
      if (!(has("shoots-again") && isHit)) player = 1 - player;
    } else if (kind === "computer") {
      // It cheats now and then, so that it can beat a player who tries to lose.
      const open = (below(3) ? [] : fleets[0].flatMap((ship) => ship.squares)).filter(
        (one) => !fleets[0].shot.has(name(one)),
      );
      let [mine] = open;
      while (!mine || fleets[0].shot.has(name(mine))) mine = [below(SIZE), below(SIZE)];
      say(`I fire at ${name(mine)}. `);
      fire(fleets[0], mine, true);
      if (isSunk(fleets[0])) return say(has("wrong-winner") ? "You win!\n" : "I win.\n");
    }
  }
}

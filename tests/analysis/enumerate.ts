/** The definition of a layout, followed to the letter. It shares no code with the engine. */

/** Every fleet that would have given the answers in player 0's view, as lists of squares. */
export function enumerate(view) {
  const { size, announceSinking, contact = "any" } = view[0].rules;
  const { lengths } = view.find(({ type, player }) => type === "fleet.placed" && player === 1);
  const shots = view
    .filter(({ type, player, repeat }) => type === "shot.fired" && player === 0 && !repeat)
    .map((shot) => ({ ...shot, at: shot.square.row * size + shot.square.col }));
  const hits = shots.filter(({ result }) => result !== "miss").map(({ at }) => at);

  /** A ship's answers depend on no other ship. */
  function answersAsTold(ship) {
    return shots
      .filter(({ at }) => ship.includes(at))
      .every(({ result, length }, index) =>
        announceSinking && index === ship.length - 1
          ? result === "sunk" && length === ship.length
          : result === "hit",
      );
  }

  const touch = (ship, other) =>
    ship.some((a) =>
      other.some((b) => {
        const rows = Math.abs(Math.floor(a / size) - Math.floor(b / size));
        const cols = Math.abs((a % size) - (b % size));
        return contact === "none" ? rows <= 1 && cols <= 1 : rows + cols <= 1;
      }),
    );

  const choices = lengths.map((length) => placesFor(size, length).filter(answersAsTold));
  const taken = new Uint8Array(size * size);
  const fleets = [];
  (function place(ships, from) {
    const next = ships.length;
    if (next === lengths.length) return hits.every((at) => taken[at]) && fleets.push(ships);
    choices[next].forEach((ship, index) => {
      if (index < from || ship.some((at) => taken[at])) return;
      if (contact !== "any" && ships.some((other) => touch(ship, other))) return;
      for (const at of ship) taken[at] = 1;
      place([...ships, ship], lengths[next + 1] === lengths[next] ? index + 1 : 0);
      for (const at of ship) taken[at] = 0;
    });
  })([], 0);
  return fleets;
}

function placesFor(size, length) {
  const places = [];
  for (let at = 0; at < size * size; at++) {
    const run = (step) => Array.from({ length }, (_, index) => at + index * step);
    if ((at % size) + length <= size) places.push(run(1));
    if (length > 1 && Math.floor(at / size) + length <= size) places.push(run(size));
  }
  return places;
}

export function enumeratedMap(view) {
  const { size } = view[0].rules;
  const fleets = enumerate(view);
  const cover = Array.from({ length: size }, () => new Array(size).fill(0));
  for (const ships of fleets) {
    for (const ship of ships) for (const at of ship) cover[Math.floor(at / size)][at % size]++;
  }
  return { exact: true, layouts: fleets.length, cover };
}

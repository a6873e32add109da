/**
 * A sparring partner for the admiral, in the style of contest winners. It shares no code with the
 * engine's players. It hides its ships apart, where its enemy has fired least and latest, and hunts
 * by the overlap of placements, weighted by where it has found ships before.
 */

const FLEETS_COMPARED = 100;
const DECAY = 0.99;
/** Each square starts as if it had held this many ships. */
const PRIOR = 2;
const HIT_PULL = 40;

export class Sparring {
  /** `below(n)` gives a random whole number under n. */
  constructor({ size, fleet }, below) {
    Object.assign(this, { size, fleet, below });
    this.danger = new Array(size * size).fill(0);
    this.found = new Array(size * size).fill(0);
    this.places = new Map(fleet.map((length) => [length, placesFor(size, length)]));
  }

  /** Each ship as a list of square indexes. */
  place() {
    const dangerOf = (ships) => ships.flat().reduce((sum, at) => sum + this.danger[at], 0);
    const fleets = Array.from({ length: FLEETS_COMPARED }, () => this.fleetApart());
    return fleets.reduce((best, ships) => (dangerOf(ships) < dangerOf(best) ? ships : best));
  }

  fleetApart() {
    const { size, fleet, places, below } = this;
    const apart = (a, b) =>
      Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size)) > 1;
    const ships = [];
    while (ships.length < fleet.length) {
      const all = places.get(fleet[ships.length]);
      const ship = all[below(all.length)];
      if (ships.flat().every((a) => ship.every((b) => apart(a, b)))) ships.push(ship);
    }
    return ships;
  }

  /** `shots` are its own so far, as `{ at, result, length }`. */
  fire(shots) {
    const { afloat, hits, closed } = this.read(shots);
    const scores = this.found.map(() => 0);
    for (const length of afloat) {
      const open = this.places.get(length).filter((ship) => !ship.some((at) => closed.has(at)));
      const weights = open.map((ship) => {
        const liking = ship.reduce((sum, at) => sum + PRIOR + this.found[at], 0) / length;
        return liking ** 2 * HIT_PULL ** ship.filter((at) => hits.has(at)).length;
      });
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      open.forEach((ship, index) => ship.forEach((at) => (scores[at] += weights[index] / total)));
    }
    const colour = shots.length > 0 ? this.colourOf(shots[0].at) : -1;
    const lean = (at) => (hits.size === 0 && this.colourOf(at) === colour ? 1.3 : 1);
    const ranks = scores.map((score, at) => score * lean(at) * (1 + this.below(100) / 2000));
    for (const { at } of shots) ranks[at] = -1;
    return ranks.indexOf(Math.max(...ranks));
  }

  /** A sunk ship's squares are closed once only one run of hits can be it. */
  read(shots) {
    const [afloat, hits, closed] = [[...this.fleet], new Set(), new Set()];
    let wrecks = [];
    for (const { at, result, length } of shots) {
      (result === "miss" ? closed : hits).add(at);
      if (result !== "sunk") continue;
      afloat.splice(afloat.indexOf(length), 1);
      wrecks.push(this.places.get(length).filter((ship) => ship.includes(at)));
      wrecks = wrecks.flatMap((ways) => {
        const left = ways.filter((ship) => ship.every((part) => hits.has(part)));
        if (left.length !== 1) return [left];
        for (const part of left[0]) hits.delete(part);
        for (const part of left[0]) closed.add(part);
        return [];
      });
    }
    return { afloat, hits, closed };
  }

  colourOf(at) {
    return (at + Math.floor(at / this.size) * (this.size + 1)) % 2;
  }

  learn(ownShots, enemyShots) {
    this.found = this.found.map((count) => DECAY * count);
    this.danger = this.danger.map((count) => DECAY * count);
    for (const { at, result } of ownShots) if (result !== "miss") this.found[at]++;
    enemyShots.forEach(({ at }, time) => (this.danger[at] += 2 - time / enemyShots.length));
  }
}

function placesFor(size, length) {
  return Array.from({ length: size * size }, (_, at) => {
    const run = (step) => Array.from({ length }, (_, index) => at + index * step);
    const across = (at % size) + length <= size ? [run(1)] : [];
    return Math.floor(at / size) + length <= size ? [...across, run(size)] : across;
  }).flat();
}

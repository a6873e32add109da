import { at, missing } from "../numbers.ts";
import { symmetriesOf } from "../symmetry.ts";
import { HIT, MISS, squaresMarked, type Position } from "./position.ts";

/** More than the sinkings on any board. */
const SINKINGS = 1024;

/** One key for a position and its mirror images, and the symmetry that takes it to that key's. */
export function standardForm(position: Position): { key: string; symmetry: Uint16Array } {
  const { size, contact, announceSinking, lengths, marks, order, sank } = position;
  const hits = squaresMarked(position, HIT);
  const shot = [...hits, ...squaresMarked(position, MISS)];
  const sinkings = hits.filter((square) => sank[square]).map((square) => at(order, square));
  // Of the order of the shots, all that matters is which hits came before which sinkings.
  const told = new Uint16Array(marks);
  for (const square of hits) {
    const earlier = sinkings.filter((sinking) => sinking < at(order, square)).length;
    told[square] = HIT + earlier + SINKINGS * at(sank, square);
  }
  const forms = symmetriesOf(size).map((symmetry) => {
    const codes = new Array<number>(marks.length).fill(0);
    for (const square of shot) codes[symmetry[square] ?? missing()] = told[square] ?? missing();
    return { key: String.fromCharCode(...codes), symmetry };
  });
  const { key, symmetry } = forms.reduce((first, form) => (form.key < first.key ? form : first));
  return { key: `${contact} ${announceSinking} ${lengths.join()} ${key}`, symmetry };
}

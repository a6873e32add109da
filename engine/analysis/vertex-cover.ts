import { neighbours, squareAt, squareIndex } from "../rules/square.ts";

export const DESTROYER = 2;

/**
 * A Destroyer lies on two open squares side by side, so the fewest shots that are sure to find it
 * are a minimum vertex cover of those pairs. This gives the squares that are in some such cover.
 *
 * The board is bipartite, so by König's theorem they are the squares that every maximum matching
 * uses: all but those that an alternating path reaches from a square left unmatched.
 */
export function inSmallestCover(size: number, open: readonly number[]): Set<number> {
  const cover = new Set(open);
  const beside: number[][] = [];
  for (const square of open) {
    beside[square] = neighbours(size, squareAt(size, square))
      .map((other) => squareIndex(size, other))
      .filter((other) => cover.has(other));
  }
  const partner = new Int16Array(size * size).fill(-1);
  const triedFrom = new Int16Array(size * size).fill(-1);

  function augment(square: number, root: number): boolean {
    const others = beside[square]!;
    const other =
      others.find((other) => partner[other] === -1) ??
      others.find((other) => {
        if (triedFrom[other] === root) return false;
        triedFrom[other] = root;
        return augment(partner[other]!, root);
      });
    if (other === undefined) return false;
    partner[square] = other;
    partner[other] = square;
    return true;
  }

  function release(square: number): void {
    if (cover.delete(square)) beside[square]?.forEach((other) => release(partner[other]!));
  }

  for (const square of open) if (partner[square] === -1) augment(square, square);
  for (const square of open) if (partner[square] === -1) release(square);
  return cover;
}

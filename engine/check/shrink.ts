/** Makes a failing case as small as it can be while it still fails in the same way. */

export interface Shrinking<Case, Failed> {
  /** Each gives cases like the failing one. They are tried in this order, again and again. */
  readonly steps: readonly ((failed: Failed) => Case[])[];
  /** A case is tried only if it lowers this, so shrinking comes to an end. */
  sizeOf(test: Case): number;
  /** The same for cases that the program cannot tell apart. */
  idOf(test: Case): string;
  /** Null unless the case fails in the same way. */
  retry(test: Case): Promise<Failed | null>;
  isSpent(): boolean;
}

export async function shrink<Case, Failed extends { readonly test: Case }>(
  start: Failed,
  { steps, sizeOf, idOf, retry, isSpent }: Shrinking<Case, Failed>,
): Promise<Failed> {
  const tried = new Set<string>();
  let best = start;

  /** Whether one of these cases fails too. */
  async function improve(candidates: readonly Case[]): Promise<boolean> {
    const size = sizeOf(best.test);
    for (const test of candidates) {
      if (isSpent()) break;
      if (sizeOf(test) >= size) continue;
      const id = idOf(test);
      if (tried.has(id)) continue;
      tried.add(id);
      const failed = await retry(test);
      if (!failed) continue;
      best = failed;
      return true;
    }
    return false;
  }

  for (let before: Failed | null = null; best !== before;) {
    before = best;
    for (const step of steps) while (await improve(step(best)));
  }
  return best;
}

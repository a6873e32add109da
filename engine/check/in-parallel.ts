export interface Width {
  /** How many cases may be busy at once. */
  readonly busy: number;
  /** How many may run at once, counting those that are slow, and so most likely asleep. */
  readonly most: number;
}

const SLOW_MS = 1000;

/** The results are in the order of the items, however the work interleaves. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  width: Width,
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Promise<Result>[] = [];
  const [running, busy] = [new Set<Promise<unknown>>(), new Set<Promise<unknown>>()];
  const track = (set: Set<Promise<unknown>>, promise: Promise<unknown>): void => {
    const tracked: Promise<unknown> = promise.then(() => set.delete(tracked));
    set.add(tracked);
  };
  for (const [index, item] of items.entries()) {
    while (running.size >= width.most) await Promise.race(running);
    while (busy.size >= width.busy) await Promise.race(busy);
    const result = work(item, index);
    const settled = Promise.allSettled([result]);
    results.push(result);
    track(running, settled);
    track(busy, Promise.race([settled, new Promise((slow) => setTimeout(slow, SLOW_MS).unref())]));
  }
  return Promise.all(results);
}

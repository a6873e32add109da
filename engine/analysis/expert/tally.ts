import { missing } from "../numbers.ts";

/** Sums by index, which can be walked and cleared in the time that it took to fill them. */
export class Tally {
  readonly sums: Int32Array;
  readonly used: Uint16Array;
  count = 0;

  constructor(size: number) {
    this.sums = new Int32Array(size);
    this.used = new Uint16Array(size);
  }

  add(index: number, value: number): void {
    const sum = this.sums[index] ?? missing();
    if (sum === 0) this.used[this.count++] = index;
    this.sums[index] = sum + value;
  }

  clear(): void {
    while (this.count > 0) this.sums[this.used[--this.count] ?? missing()] = 0;
  }

  /** Takes off a part of what was added. */
  subtract(part: Tally): void {
    for (let at = 0; at < part.count; at++) {
      const index = part.used[at] ?? missing();
      this.sums[index] = (this.sums[index] ?? missing()) - (part.sums[index] ?? missing());
    }
  }
}

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket: it starts with `burst`, and fills up again at a steady rate. */
export class RateLimit {
  private left: number;
  private counted = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** Uses one up, if there is one. */
  take(): boolean {
    const now = performance.now();
    const earned = ((now - this.counted) / 1000) * this.rate.perSecond;
    this.counted = now;
    this.left = Math.min(this.rate.burst, this.left + earned);
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}

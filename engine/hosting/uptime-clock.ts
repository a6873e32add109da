const TICK_MS = 50;
/** A longer gap between ticks means that the process was stopped, or that its machine slept. */
export const LONGEST_GAP_MS = 500;

/** Counts only the time in which this process runs, so that no player pays for the rest. */
export class UptimeClock {
  private readonly alarms = new Set<{ time: number; ring: () => void; putOff: () => void }>();
  private ticker: NodeJS.Timeout | undefined;
  private uptime = 0;
  private lastRead: number;
  private hasStoodStill = false;

  constructor(private readonly readTime = () => performance.now()) {
    this.lastRead = readTime();
  }

  /** In milliseconds. */
  now(): number {
    const time = this.readTime();
    this.uptime += Math.min(time - this.lastRead, LONGEST_GAP_MS);
    this.hasStoodStill ||= time - this.lastRead > LONGEST_GAP_MS && this.alarms.size > 0;
    this.lastRead = time;
    return this.uptime;
  }

  /**
   * Calls `ring` once `now()` has reached `time`, and until then `putOff` whenever this clock has
   * stood still. Returns a function that cancels it.
   */
  setAlarm(time: number, ring: () => void, putOff: () => void): () => void {
    const alarm = { time, ring, putOff };
    this.alarms.add(alarm);
    this.ticker ??= setInterval(() => this.tick(), TICK_MS).unref();
    return () => void this.alarms.delete(alarm);
  }

  private tick(): void {
    const now = this.now();
    for (const alarm of this.alarms) {
      if (alarm.time <= now && this.alarms.delete(alarm)) alarm.ring();
      else if (this.hasStoodStill) alarm.putOff();
    }
    this.hasStoodStill = false;
    if (this.alarms.size > 0) return;
    clearInterval(this.ticker);
    this.ticker = undefined;
  }
}

/** Remembers results by key. When its room is used up, it forgets the least recently used. */
export class Memory<Value> {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, { value: Value; size: number }>();

  constructor(private room: number) {}

  has(key: string): boolean {
    return this.entries.has(key);
  }

  recall(key: string, size: number, workOut: () => Value): Value {
    const entry = this.entries.get(key) ?? { value: workOut(), size };
    if (!this.entries.delete(key)) this.room -= size;
    this.entries.set(key, entry);
    for (const [oldest, { size }] of this.entries) {
      if (this.room >= 0) break;
      this.entries.delete(oldest);
      this.room += size;
    }
    return entry.value;
  }
}

/** What the browser keeps. It may be forbidden or full, and then it keeps nothing. */

class SafeStorage {
  constructor(private readonly kind: "localStorage" | "sessionStorage") {}

  get(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key));
  }

  set(key: string, value: string): void {
    this.attempt((storage) => storage.setItem(key, value));
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }

  keys(): string[] {
    return this.attempt(Object.keys) ?? [];
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | null {
    try {
      return use(window[this.kind]);
    } catch {
      return null;
    }
  }
}

export const browserStorage = new SafeStorage("localStorage");
export const tabStorage = new SafeStorage("sessionStorage");

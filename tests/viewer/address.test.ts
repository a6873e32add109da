import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { AddressWriter, formatAddress, parseAddress } from "../../viewer/address.ts";

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("an address reads back as it was written, whatever the game is called", () => {
  const address = fc.record({
    game: fc.string({ unit: "grapheme", minLength: 1 }),
    step: fc.oneof(fc.nat(), fc.constant("last")),
    as: fc.constantFrom(0, 1, "all"),
    inspector: fc.boolean(),
    heat: fc.boolean(),
  });
  fc.assert(
    fc.property(address, (view) => {
      expect(parseAddress(formatAddress(view))).toMatchObject(view);
    }),
  );
});

test("nonsense in an address falls back to the defaults", () => {
  expect(parseAddress("#game=&step=-1&as=2&panel=x&heat=%")).toMatchObject({
    game: null,
    step: null,
    as: "all",
    inspector: false,
    heat: false,
  });
});

test("a long drag writes under 100 addresses in 10 seconds, and ends on the last", () => {
  vi.useFakeTimers();
  const replaceState = vi.fn((_state, _title, hash) => (location.hash = hash));
  vi.stubGlobal("location", { hash: "" }).stubGlobal("history", { replaceState });
  const writer = new AddressWriter();
  for (let step = 1; step <= 1000; step++) {
    writer.write(`#step=${step}`);
    if (step < 20) expect(location.hash).toBe(`#step=${step}`);
    vi.advanceTimersByTime(9.7);
  }
  vi.runAllTimers();
  expect(location.hash).toBe("#step=1000");
  expect(replaceState.mock.calls.length).toBeLessThan(100);
});

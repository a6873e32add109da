import { expect, test } from "vitest";
import { formatFault, invalid } from "../../engine/formats/fault.ts";

test("a fault is told as file, line and cause", () => {
  expect(formatFault("grid1.txt", invalid(2, "no ship"))).toBe("grid1.txt:2: no ship");
});

import { expect, test } from "vitest";
import { formatFault, invalid, logFailure, tooLarge } from "../../engine/formats/fault.ts";

test("a fault is told as file, line and cause", () => {
  expect(formatFault("grid1.txt", invalid(2, "no ship"))).toBe("grid1.txt:2: no ship");
});

test("a damaged log is a failure, and one past a limit is bad input", () => {
  expect(logFailure("a", invalid(2, "no"))).toMatchObject({ code: "failed", message: "a:2: no" });
  expect(logFailure("a", tooLarge(1, "it", 1024), "; cut it")).toMatchObject({
    code: "bad-input",
    message: "a:1: it is longer than 1 KiB; cut it",
  });
});

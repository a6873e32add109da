import type { ShownFinding } from "../../engine/browser.ts";

interface ShownText {
  readonly title: string;
  readonly text: string;
  /** Where its mark begins. */
  readonly at: number;
}

/** What came and what was due, as far as a finding has them, each marked at the first word that differs. */
export function sidesOf({ check, output, printedLine, expectedLine }: ShownFinding): ShownText[] {
  const side = (title: string, text: string | null, at = 0): ShownText[] =>
    text === null ? [] : [{ title, text, at }];
  const sides = [
    ...(output
      ? side("Your program printed", output.actual, output.at)
      : side("Your code gave", printedLine)),
    ...(output && output.expected !== null
      ? side("A correct program prints", output.expected, output.expectedAt)
      : side("It should be", expectedLine)),
  ];
  if (check === "white-space") return sides;

  const atWords = sides.map((one) => ({
    ...one,
    at: one.at + one.text.slice(one.at).search(/\S|$/),
  }));
  const [came = [], due = []] = atWords.map(
    ({ text, at }) =>
      text
        .slice(at)
        .split("\n", 1)[0]
        ?.match(/\S+\s*/g) ?? [],
  );
  const differs = came.findIndex((word, place) => word !== due[place]);
  const shared = came.slice(0, Math.max(0, differs)).join("").length;
  return atWords.map((one) => ({ ...one, at: one.at + shared }));
}

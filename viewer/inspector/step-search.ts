/** The search box. docs/debugging.md says what it finds. */

import {
  escapePattern,
  isSameSquare,
  squareNamed,
  squarePattern,
  type Square,
} from "../../engine/browser.ts";
import { shortName } from "../game/narrate.ts";
import { factsOf, type StepFact } from "./facts.ts";
import { aimOf } from "./filter.ts";
import { playerOf, type Step } from "./steps.ts";

type Test = (step: Step) => boolean;

/** `A1`, `b 2`, `(3,F)`: a letter and a number in either order, and nothing more. */
const SQUARE = String.raw`\(? ?${squarePattern(" ?,? ?", String.raw`\d{1,2}`)} ?\)?`;
/** A hyphen and an apostrophe are part of a word, so `Kim` does not find `Kim's`. */
const IN_A_WORD = String.raw`[\p{L}\p{N}_'-]`;

/** The pane and `--trace` spell a verdict in different ways, and either may be typed. */
function normalise(text: string): string {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .replace(/\s+/g, " ")
      .replace(/(?:stdin line |\bline |stdin:|\S+\.\w+:)(\d+)/g, "line:$1")
      .replace(/: (true|false)\b/g, "=$1")
      .replace(/\? yes\b/g, "=fail")
      // Its name is then no longer a word, or off-board would find every shot on the board.
      .replace(/(\? no|=pass)\b/g, "_passed")
  );
}

function wordPattern(term: string): RegExp {
  // Only an end that is itself part of a word can run on into another.
  const edge = (at: number, look: string): string =>
    /[\p{L}\p{N}]/u.test(term.at(at) ?? "") ? `(${look}${IN_A_WORD})` : "";
  return new RegExp(edge(0, "?<!") + escapePattern(term) + edge(-1, "?!"), "u");
}

const texts = new WeakMap<Step, string>();

function textOf(step: Step): string {
  const known = texts.get(step);
  if (known !== undefined) return known;
  const { label, type, summary, sentence, line, causes } = step;
  const facts = factsOf(step).flatMap(([title, lines]): StepFact[] => [{ text: title }, ...lines]);
  const text = normalise(
    [
      `${step.machine === "menu" ? "menu" : "step"} ${label} #${label} ${type} ${summary} ${sentence}`,
      line === undefined ? "" : `line ${line}`,
      ...causes,
      ...facts.map(({ lead = "", text, tail = "" }) => `${lead}${text} ${tail}`),
    ].join(" "),
  );
  texts.set(step, text);
  return text;
}

/** The squares that a step names. Those in a refusal's "from A1 to J10" are not among them. */
function squaresOf(step: Step): Square[] {
  const event = step.game?.event;
  if (event?.type === "fleet.placed") return event.ships?.flatMap(Object.values) ?? [];
  const aim = aimOf(step);
  return aim ? [aim] : [];
}

function squareTest(term: string): Test {
  const typed = wordPattern(term);
  return (step) => {
    // A menu step's label, such as m4, has the form of a square.
    if (step.label === term) return true;
    if (step.isRefused && typed.test(normalise(step.summary))) return true;
    if (!step.game) return false;
    const named = squareNamed(step.game.state.rules, term);
    return squaresOf(step).some((square) => isSameSquare(square, named));
  };
}

/** Every term must be found, and none that follows a minus. */
export function searchFor(query: string, steps: readonly Step[]): Test {
  const players = steps.findLast(({ game }) => game)?.game?.state.players ?? [];
  const names = players.map((player) => [player.name, shortName(player)].map(normalise));
  const whole = names.flat().filter((name) => name.trim() !== "");
  const forms = [...whole.map(escapePattern), "player [01]", String.raw`step \d+`];
  const longestFirst = forms.sort((one, other) => other.length - one.length);
  const term = String.raw`(?<!\S)(-?)(${[...longestFirst, SQUARE, '"[^"]+"', String.raw`\S+`].join("|")})(?!\S)`;

  function testOf(text: string): Test {
    const pattern = wordPattern(text);
    // The context names both players at every step, so a name finds what that player did.
    const isExact = whole.includes(text);
    const named = names.map((own) =>
      own.some((name) => (isExact ? name === text : pattern.test(name))),
    );
    if (named.includes(true) && (isExact || /\p{L}{2}/u.test(text))) {
      return (step) => named[playerOf(step) ?? NaN] ?? pattern.test(normalise(step.summary));
    }
    if (/^player [01]$/.test(text)) return (step) => `player ${playerOf(step)}` === text;
    if (new RegExp(`^${SQUARE}$`).test(text)) return squareTest(text);
    return (step) => pattern.test(textOf(step));
  }

  const tests = [...normalise(query).matchAll(new RegExp(term, "g"))].map(
    ([, minus, text = ""]): Test => {
      const test = testOf(text.trim().replace(/^"(.+)"$/, "$1"));
      return (step) => test(step) !== (minus === "-");
    },
  );
  // A sentence that is pasted from the step pane may name squares and players that its step does not.
  const pasted = tests.length > 2 && wordPattern(normalise(query).trim());
  return (step) => tests.every((test) => test(step)) || (pasted && pasted.test(textOf(step)));
}

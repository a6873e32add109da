/** The library's search: words that must all match, and questions such as `ada beat bob`. */

import { escapePattern } from "../../engine/browser.ts";
import { factsOf, fold, VERBS, type Facts, type PlayerFacts } from "./game-facts.ts";
import type { Row } from "./rows.ts";

const SMALL_WORDS = ["vs", "to", "by", "against", "was"];
const DAY = /^\d{4}-\d\d?(-\d{0,2})?$/;
/** A log's default name begins with the date and time, which a plain number should not find. */
const STAMP = /\d{4}-\d\d-\d\d(-\d{4})?/;

/** A short number goes with the word before it: `student 12` and `dec 25` are one term each. */
function termsOf(query: string): string[] {
  const terms: string[] = [];
  const words = fold(query)
    .split(" ")
    .map((word) => word.replace(/,$/, ""))
    .filter(Boolean);
  for (const word of words) {
    const last = terms.at(-1);
    if (last && !VERBS.includes(last) && /^\d{1,3}$/.test(word))
      terms.push(`${terms.pop()} ${word}`);
    else terms.push(word);
  }
  return terms.length > 1 ? terms.filter((term) => !SMALL_WORDS.includes(term)) : terms;
}

function pattern(term: string, isWhole: boolean): RegExp {
  const text = escapePattern(term).replace(/ /g, "[ _-]?");
  return new RegExp(isWhole ? `(?<![\\p{L}\\p{N}])${text}(?![\\p{L}\\p{N}])` : text, "u");
}

/** Whether a game matches one term. Given a side, the other player and the file do not count. */
type Test = (facts: Facts, side?: PlayerFacts) => boolean;

function testOf(term: string, all: readonly Facts[]): Test {
  if (DAY.test(term)) return ({ day }) => day.startsWith(term);
  const [whole, part] = [pattern(term, true), pattern(term, false)];
  // `dens2` is not `dens21`, and `ann won` is not about Joanna, unless there is nothing better.
  const sides = all.flatMap(({ sides }) => sides);
  const isName = sides.some(({ name }) => name === term);
  const isWord = sides.some(({ text }) => whole.test(text));
  const isNumber = /(^| )\d+$/.test(term);
  const loosely = isNumber || (isWord && /\d$/.test(term)) ? whole : part;
  return (facts, side) => {
    if (VERBS.includes(term) && (side ? [side] : facts.sides).some(({ did }) => did.includes(term)))
      return true;
    if (side && isName) return side.name === term || side.text.endsWith(`| ${term}`);
    if (side) return isWord ? whole.test(side.text) : loosely.test(`${side.text} | ${facts.game}`);
    const file = isNumber ? facts.file.replace(STAMP, "") : facts.file;
    return [...facts.sides.map(({ text }) => text), facts.game, file].some((text) =>
      loosely.test(text),
    );
  };
}

/**
 * The rows that match every term. The terms before a verb are about the player who did it, and
 * those after `beat` or `lost to` about the other.
 */
export function searchRows(rows: readonly Row[], query: string): readonly Row[] {
  const terms = termsOf(query);
  if (terms.length === 0) return rows;
  const all = rows.map(factsOf);
  const tests = terms.map((term) => testOf(term, all));
  const at = terms.findIndex((term) => VERBS.includes(term));
  const verb = terms[at] ?? "";
  const [before, after] = [tests.slice(0, at), tests.slice(at + 1)];
  const isAboutOther = verb === "beat" || /\b(to|against)\b/.test(fold(query));

  const answers = (facts: Facts, side: PlayerFacts): boolean => {
    const other = facts.sides.find((one) => one !== side);
    // `won by ada` asks what `ada won` does.
    const object = isAboutOther ? other : at === 0 ? side : undefined;
    return (
      side.did.includes(verb) &&
      before.every((test) => test(facts, side)) &&
      after.every((test) => test(facts, object))
    );
  };
  // A name may hold a verb, as Ji Won's does.
  const name = fold(query).trim();
  return rows.filter((row) => {
    const facts = factsOf(row);
    if (at < 0) return tests.every((test) => test(facts));
    return facts.sides.some((side) => side.name === name || answers(facts, side));
  });
}

/** `Ada won 3 and lost 1`, if the query names a player and does not ask for one result only. */
export function recordOf(rows: readonly Row[], query: string): string {
  const asked = ` ${fold(query)} `;
  if (termsOf(query).some((term) => VERBS.includes(term))) return "";
  const names = query.trim() ? (rows[0]?.log.game?.players.map(({ name }) => name) ?? []) : [];
  const [name] = names
    .filter((name) => name && asked.includes(` ${fold(name)} `))
    .toSorted((one, other) => asked.indexOf(fold(one)) - asked.indexOf(fold(other)));
  if (!name) return "";
  const sides = rows
    .flatMap((row) => factsOf(row).sides)
    .filter((side) => side.name === fold(name));
  const count = (verb: string): number => sides.filter(({ did }) => did.includes(verb)).length;
  const draws = count("drew") > 0 ? `, drew ${count("drew")}` : "";
  return `${name} won ${count("won")}${draws} and lost ${count("lost")}`;
}

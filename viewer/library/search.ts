/** The library's search: words that must all match, and questions such as `ada beat bob`. */

import { escapePattern } from "../../engine/browser.ts";
import { factsOf, fold, VERBS, type Facts, type PlayerFacts } from "./game-facts.ts";
import type { Row } from "./rows.ts";

const SMALL_WORDS = ["vs", "to", "by", "against", "was"];
const DAY = /^\d{4}-\d\d?(-\d{0,2})?$/;
/** A log's default name begins with the date and time, which a plain number should not find. */
const STAMP = /\d{4}-\d\d-\d\d(-\d{4})?/;

/** Other ways to say the `VERBS`. */
const VERB_FORMS: Record<string, RegExp> = {
  won: /^(wins?|winning|victory|victories)$/,
  beat: /^(beats|defeats|defeated)$/,
  lost: /^(loses?|losing|loss|losses)$/,
  drew: /^(draws?|drawn|ties?|tied)$/,
  forfeited: /^forfeits?$/,
  resigned: /^resigns?$/,
  crashed: /^crash(es)?$/,
  timed: /^timeouts?$/,
};

/**
 * The words of one name are one term, in either order, and a short number goes with the word before
 * it: `ada lovelace`, `student 12`, `dec 25`.
 */
function termsOf(query: string, all: readonly Facts[]): string[] {
  const names = [...new Set(all.flatMap(({ sides }) => sides.map(({ name }) => name)))];
  const inName = (phrase: string, isWhole = true): boolean => {
    const wanted = pattern(phrase, isWhole);
    return names.some((name) => wanted.test(name));
  };
  const terms: string[] = [];
  for (const typed of fold(query).match(/[^ ,]+/g) ?? []) {
    const word = inName(typed) ? typed : typed.replace(/['’]s$/, "");
    const verb = VERBS.find((verb) => verb === word || VERB_FORMS[verb]?.test(word));
    const last = terms.at(-1);
    const [forward, backward] = [`${last} ${word}`, `${word} ${last}`];
    const isNumber = last && !VERBS.includes(last) && /^\d{1,3}$/.test(word);
    // The last word of a name may be half typed.
    const isWhole = verb !== undefined || SMALL_WORDS.includes(word);
    if (isNumber || (last && inName(forward, isWhole))) terms[terms.length - 1] = forward;
    else if (last && !isWhole && inName(backward)) terms[terms.length - 1] = backward;
    else terms.push(inName(word) && (!last || VERBS.includes(last)) ? word : (verb ?? word));
  }
  return terms.length > 1 ? terms.filter((term) => !SMALL_WORDS.includes(term)) : terms;
}

function pattern(term: string, isWhole: boolean): RegExp {
  const text = escapePattern(term).replace(/ /g, "[ ,_-]*");
  return new RegExp(isWhole ? `(?<![\\p{L}\\p{N}])${text}(?![\\p{L}\\p{N}])` : text, "u");
}

const isName = (term: string, name: string): boolean => name.replaceAll(",", "").trim() === term;

/** Whether a game matches one term. Given a side, the other player and the file do not count. */
type Test = (facts: Facts, side?: PlayerFacts) => boolean;

function testOf(term: string, all: readonly Facts[]): Test {
  if (DAY.test(term)) return ({ day }) => day.startsWith(term);
  const [whole, part] = [pattern(term, true), pattern(term, false)];
  // `dens2` is not `dens21`, and `ann won` is not about Joanna, unless there is nothing better.
  const sides = all.flatMap(({ sides }) => sides);
  const isWholeName = sides.some(({ name }) => isName(term, name));
  const isWord = sides.some(({ text }) => whole.test(text));
  const isNumber = /(^| )\d+$/.test(term);
  const loosely = isNumber || (isWord && /\d$/.test(term)) ? whole : part;
  return (facts, side) => {
    if (VERBS.includes(term) && (side ? [side] : facts.sides).some(({ did }) => did.includes(term)))
      return true;
    if (side && isWholeName) return isName(term, side.name) || side.text.endsWith(`| ${term}`);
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
  if (!query.trim()) return rows;
  const all = rows.map(factsOf);
  const terms = termsOf(query, all);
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
  return rows.filter((row) => {
    const facts = factsOf(row);
    if (at < 0) return tests.every((test) => test(facts));
    return facts.sides.some((side) => answers(facts, side));
  });
}

/** `Ada won 3 and lost 1`, if the query names a player and does not ask for one result only. */
export function recordOf(rows: readonly Row[], query: string): string {
  const terms = query.trim() ? termsOf(query, rows.map(factsOf)) : [];
  if (terms.some((term) => VERBS.includes(term))) return "";
  const names = rows[0]?.log.game?.players.map(({ name }) => name) ?? [];
  const [name] = terms.flatMap((term) => names.filter((name) => isName(term, fold(name))));
  if (!name) return "";
  const sides = rows
    .flatMap((row) => factsOf(row).sides)
    .filter((side) => side.name === fold(name));
  const count = (verb: string): number => sides.filter(({ did }) => did.includes(verb)).length;
  const draws = count("drew") > 0 ? `, drew ${count("drew")}` : "";
  return `${name} won ${count("won")}${draws} and lost ${count("lost")}`;
}

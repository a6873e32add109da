/** Who is stronger, as text: the cross-table with its ratings, and the verdict on two players. */

import { drawTable, figure, type Column } from "../terminal/columns.ts";
import { plural, wholePercent } from "../text/figures.ts";
import { printable } from "../text/quoting.ts";
import { ERROR_RATE, MARGIN } from "./sequential-test.ts";
import type { MatchSummary, Standing } from "./summary.ts";

type Ranked = Standing & { readonly entrant: number };

const percent = (share: number): string => `${wholePercent(share)}%`;

function ratingText({ rating, ratingBound: bound }: Standing): string {
  if (!bound) return rating?.toFixed(0) ?? "-";
  return "atMost" in bound ? `≤ ${bound.atMost.toFixed(0)}` : `≥ ${bound.atLeast.toFixed(0)}`;
}

export function drawCrossTable({ players, crossTable }: MatchSummary): string {
  const order = ({ rating, notFound }: Standing): number => rating ?? (notFound ? -1e9 : 0);
  const ranked: Ranked[] = players
    .map((player, entrant) => ({ ...player, entrant }))
    .sort((a, b) => order(b) - order(a));
  const columns: Column<Ranked>[] = [
    figure("#", (row) => ranked.indexOf(row) + 1),
    { title: "Player", text: ({ name }) => printable(name) },
    figure<Ranked>("Rating", ratingText),
    {
      title: "",
      text: ({ ratingError: error, ratingBound }) =>
        error && !ratingBound ? `± ${error.toFixed(0)}` : "",
    },
    ...ranked.map((other, place) =>
      figure(
        `#${place + 1}`,
        ({ entrant }: Ranked) => crossTable[entrant]?.[other.entrant] ?? null,
      ),
    ),
  ];
  const key = "Each row has its wins against each player. Ratings are Elo, with 95% error bars.\n";
  const hasBound = players.some(({ ratingBound }) => ratingBound);
  const bounds = hasBound ? "One who won or lost nearly every game has only a bound.\n" : "";
  return drawTable(columns, ranked) + key + bounds;
}

export function drawVerdict({ verdict, players, games }: MatchSummary): string {
  if (!verdict) return "";
  const { outcome, stronger, test, pValue } = verdict;
  if (test === null)
    return "It cannot tell who is stronger, since only a bot that runs can be compared.\n";
  const after = `after ${plural(games, "game")}`;
  const grounds =
    pValue === null
      ? `The sequential test decided ${after}, with an error rate of ${percent(ERROR_RATE)}.`
      : `Equal players would be this far apart in ${percent(pValue || Number.MIN_VALUE)} of such matches.`;
  if (outcome === "stronger") {
    const weaker = players.find(({ name }) => name !== stronger)?.name;
    return `${printable(`${stronger} is stronger than ${weaker}`)}.\n${grounds}\n`;
  }
  if (outcome === "equal") {
    return `They are about equal: neither wins more than ${percent(0.5 + MARGIN)} in the long run.\n${grounds}\n`;
  }
  const advice =
    test === "sign"
      ? `${grounds}\nAdd --until-decided to play on until it can tell.`
      : `The sequential test had not decided ${after}, the most that --games allows.`;
  return `It cannot yet tell who is stronger.\n${advice}\n`;
}

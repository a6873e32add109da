/** An arena's results as text. */

import type { Estimate } from "../analysis/luck.ts";
import { drawTable, figure, paragraphs, type Column } from "../terminal/columns.ts";
import { stdoutColors } from "../terminal/streams.ts";
import { plural } from "../text/figures.ts";
import { printable } from "../text/quoting.ts";
import { drawCrossTable, drawVerdict } from "./draw-ranking.ts";
import type { Histogram } from "./statistics.ts";
import type { Match, MatchSummary, Score, Shooting, SoloSummary, Standing } from "./summary.ts";

const MAX_BARS = 20;
const BAR_WIDTH = 40;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 50];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const NAME: Column<{ name: string }> = { title: "Player", text: ({ name }) => printable(name) };

const SCORE: Column<Score>[] = [
  figure("Won", ({ wins }) => wins),
  figure("Lost", ({ losses }) => losses),
  figure("Drawn", ({ draws }) => draws),
  figure("Win rate", ({ winRate }) => percent(winRate)),
  { title: "95% interval", text: ({ interval }) => interval.map(percent).join(" to ") },
];

const MATCH: Column<Match>[] = [
  { title: "Player", text: ({ players }) => printable(players[0]) },
  { title: "Against", text: ({ players }) => printable(players[1]) },
  ...SCORE,
];

const SHOOTING: Column<Shooting>[] = [
  NAME,
  figure("Sunk", ({ finished }) => finished),
  figure("Median", ({ medianShots }) => medianShots),
  { title: "Mean shots", text: formatEstimate },
  {
    title: "Luck taken out",
    text: ({ adjusted }) => (adjusted?.games ? formatEstimate(adjusted) : "-"),
  },
];

function formatEstimate(estimate: Estimate | Shooting): string {
  const { meanShots, standardError } = estimate;
  if (meanShots === null) return "-";
  return meanShots.toFixed(2) + (standardError === null ? "" : ` ± ${standardError.toFixed(2)}`);
}

export function drawSolo(summary: SoloSummary): string {
  const { games, players, fleets } = summary;
  const { finished = 0, histogram = {} } = players[0] ?? {};
  const unfinished = `The figures leave out ${plural(games - finished, "game")} that ended in a forfeit or at the round limit.\n`;
  return paragraphs(
    heading(plural(games, fleets === null ? "random fleet" : "game"), summary),
    drawHistogram("Shots", histogram),
    drawTable(SHOOTING, players),
    drawForfeits(summary) + (finished < games ? unfinished : ""),
  );
}

export function drawMatches(summary: MatchSummary): string {
  const { games, players, matches, histogram } = summary;
  const ranked = players.toSorted((a, b) => b.wins - a.wins);
  return paragraphs(
    heading(plural(games, "game") + (matches.length > 1 ? " for each pairing" : ""), summary),
    drawHistogram("Rounds", histogram),
    matches.length > 1 ? drawTable(MATCH, matches) : "",
    drawTable<Standing>([NAME, ...SCORE], ranked),
    drawCrossTable(summary),
    drawForfeits(summary),
    drawVerdict(summary),
  );
}

function heading(what: string, summary: SoloSummary | MatchSummary): string {
  const { rules, ruleSet, seed, fleets } = summary;
  const under = rules === ruleSet.name ? `${rules} rules` : rules;
  const dealt = fleets === null ? "" : `, fleets from ${fleets}`;
  return `${printable(`${what}${dealt}, ${under}, seed ${seed}`)}\n`;
}

function drawForfeits({ players, forfeits }: SoloSummary | MatchSummary): string {
  const unrated =
    players.length > 1
      ? " It has no rating, and its games are left out of the others' ratings."
      : "";
  const lines = players.map(({ name, notFound }) => {
    const reasons = forfeits.filter(({ player }) => player === name).map(({ reason }) => reason);
    if (reasons.length === 0) return "";
    const forfeited = `forfeited ${plural(reasons.length, "game")}`;
    if (notFound) return `${printable(name)}: command not found, so it ${forfeited}.${unrated}\n`;
    const counts = [...new Set(reasons)].map(
      (reason) => `${reasons.filter((other) => other === reason).length} ${reason}`,
    );
    return `${printable(name)} ${forfeited}: ${counts.join(", ")}.\n`;
  });
  return lines.join("");
}

export function drawHistogram(title: string, histogram: Histogram): string {
  const values = Object.keys(histogram).map(Number);
  if (values.length === 0) return "";
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // Bins end on round numbers, as boards do: 91-95, 96-100.
  const binOf = (value: number, width: number): number => Math.ceil(value / width);
  const barsOf = (width: number): number => binOf(most, width) - binOf(least, width) + 1;
  const width = BIN_WIDTHS.find((width) => barsOf(width) <= MAX_BARS) ?? most;

  const bars = Array.from({ length: barsOf(width) }, (_, bar) => {
    const bin = binOf(least, width) + bar;
    const inside = values.filter((value) => binOf(value, width) === bin);
    return {
      range: width === 1 ? `${bin}` : `${(bin - 1) * width + 1}-${bin * width}`,
      games: inside.reduce((sum, value) => sum + (histogram[value] ?? 0), 0),
    };
  });
  const longest = Math.max(...bars.map(({ games }) => games));
  const { cyan } = stdoutColors();
  const columns: Column<(typeof bars)[number]>[] = [
    figure(title, ({ range }) => range),
    figure("Games", ({ games }) => games),
    {
      title: "",
      text: ({ games }) => "█".repeat(Math.ceil((BAR_WIDTH * games) / longest)),
      paint: () => cyan,
    },
  ];
  return drawTable(columns, bars);
}

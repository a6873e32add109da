import type { Colors } from "picocolors/types.js";
import { PLAYERS, type Pair } from "../../machines/events.ts";
import type { Hiding } from "../analysis/review-hiding.ts";
import { GRADES, type Grade, type PlayerSummary, type ReviewedShot } from "../analysis/review.ts";
import { describeStatus } from "../formats/describe.ts";
import type { GameState } from "../game/state.ts";
import { formatSquare } from "../rules/square.ts";
import { signed, wholePercent } from "../text/figures.ts";
import { printable } from "../text/quoting.ts";
import { cutToWidth } from "../text/width.ts";
import { drawTable, type Column } from "./columns.ts";
import { stdoutColors } from "./streams.ts";

const NAME_WIDTH = 20;

/** Every shot, and then each player's totals, which is what stays on the screen. */
export function drawReview(
  state: GameState,
  shots: readonly ReviewedShot[],
  summaries: Pair<PlayerSummary>,
): string {
  const colors = stdoutColors();
  const status = `${printable(describeStatus(state))}.\n`;
  if (shots.length === 0) return `${status}There is no shot to review.\n`;
  const names = namesIn(state);
  const totals = PLAYERS.map((player) => ({ name: names[player] ?? "", ...summaries[player] }));
  const estimated = shots.some(({ exact }) => !exact);
  return [
    drawTable(shotColumns(state, names, colors), shots, colors),
    drawTable(SUMMARY_COLUMNS, totals, colors),
    status + (estimated ? "Odds marked ~ are estimates: they were sampled, not counted.\n" : ""),
  ].join("\n");
}

/** Nothing if neither fleet was judged. */
export function drawHiding(state: GameState, fleets: readonly (Hiding | null)[]): string {
  const rows = namesIn(state).flatMap((name, player) => {
    const hiding = fleets[player];
    return hiding ? [{ name, ...hiding }] : [];
  });
  if (rows.length === 0) return "";
  const heading = "Hiding: the shots that the expert needs to sink each fleet";
  return `\n${heading}\n${drawTable(HIDING_COLUMNS, rows, stdoutColors())}`;
}

function namesIn({ players }: GameState): string[] {
  return players.map(({ name }) => printable(cutToWidth(name, NAME_WIDTH)));
}

function shotColumns(
  { rules }: GameState,
  names: string[],
  colors: Colors,
): Column<ReviewedShot>[] {
  const paints: Record<Grade, (text: string) => string> = {
    best: colors.green,
    good: colors.cyan,
    inaccuracy: colors.yellow,
    mistake: colors.magenta,
    blunder: colors.red,
  };
  const odds = (title: string, key: "odds" | "bestOdds" | "expertOdds"): Column<ReviewedShot> => ({
    title,
    text: (shot) => `${shot.exact ? "" : "~"}${wholePercent(shot[key])}%`,
    isNumber: true,
  });
  return [
    { title: "Step", text: ({ step }) => String(step), isNumber: true },
    { title: "Player", text: ({ player }) => names[player] ?? "" },
    { title: "Shot", text: ({ square }) => formatSquare(rules, square) },
    { title: "Result", text: ({ result, repeat }) => (repeat ? "repeat" : result) },
    odds("Odds", "odds"),
    odds("Best", "bestOdds"),
    { title: "Expert", text: ({ expert }) => formatSquare(rules, expert) },
    { title: "Grade", text: ({ grade }) => grade, paint: ({ grade }) => paints[grade] },
  ];
}

const SUMMARY_COLUMNS: Column<PlayerSummary & { name: string }>[] = [
  { title: "Player", text: ({ name }) => name },
  { title: "Shots", text: ({ shots }) => String(shots), isNumber: true },
  {
    title: "Accuracy",
    text: ({ accuracy }) => (accuracy === null ? "-" : `${wholePercent(accuracy)}%`),
    isNumber: true,
  },
  { title: "Luck", text: ({ luck }) => signed(luck), isNumber: true },
  ...GRADES.map((grade) => ({
    title: grade.charAt(0).toUpperCase() + grade.slice(1),
    text: ({ grades }: PlayerSummary) => String(grades[grade]),
    isNumber: true,
  })),
];

const HIDING_COLUMNS: Column<Hiding & { name: string }>[] = [
  { title: "Fleet of", text: ({ name }) => name },
  { title: "Shots", text: ({ expertShots }) => expertShots.toFixed(1), isNumber: true },
  {
    title: "A random fleet",
    text: ({ randomShots, randomError }) =>
      randomShots.toFixed(1) + (randomError < 0.05 ? "" : ` ± ${randomError.toFixed(1)}`),
    isNumber: true,
  },
  {
    title: "Gain",
    text: ({ expertShots, randomShots }) => signed(expertShots - randomShots),
    isNumber: true,
  },
];

import { PLAYERS, type Pair } from "../../machines/events.ts";
import type { Hiding } from "../analysis/review-hiding.ts";
import { EXPERT_REASONS, REVIEW_TERMS } from "../analysis/review-words.ts";
import { GRADES, type Grade, type PlayerSummary, type ReviewedShot } from "../analysis/review.ts";
import { describeStatus } from "../formats/describe.ts";
import type { GameState } from "../game/state.ts";
import { formatSquare } from "../rules/square.ts";
import { signed, wholePercent } from "../text/figures.ts";
import { printable } from "../text/quoting.ts";
import { cutToWidth } from "../text/width.ts";
import { drawTable, figure, paragraphs, type Column } from "./columns.ts";
import { stdoutColors } from "./streams.ts";

const NAME_WIDTH = 20;

/** An estimate is marked with `~`. */
export const percent = (share: number, exact: boolean): string =>
  `${exact ? "" : "~"}${wholePercent(share)}%`;

/** Every shot, and then each player's totals, which is what stays on the screen. */
export function drawReview(
  state: GameState,
  shots: readonly ReviewedShot[],
  summaries: Pair<PlayerSummary>,
): string {
  const status = `${printable(describeStatus(state))}.\n`;
  if (shots.length === 0) return `${status}There is no shot to review.\n`;
  const names = namesIn(state);
  const totals = PLAYERS.map((player) => ({ name: names[player] ?? "", ...summaries[player] }));
  const estimated = shots.some(({ exact }) => !exact);
  return paragraphs(
    drawTable(shotColumns(state, names), shots),
    drawLegend(shots),
    drawTable(SUMMARY_COLUMNS, totals),
    status + (estimated ? "Odds marked ~ are estimates: they were sampled, not counted.\n" : ""),
  );
}

/** Nothing if neither fleet was judged. */
export function drawHiding(state: GameState, fleets: readonly (Hiding | null)[]): string {
  const rows = namesIn(state).flatMap((name, player) => {
    const hiding = fleets[player];
    return hiding ? [{ name, ...hiding }] : [];
  });
  if (rows.length === 0) return "";
  const heading = `Hiding: ${REVIEW_TERMS.Hiding}`;
  return `\n${heading}\n${drawTable(HIDING_COLUMNS, rows)}`;
}

function drawLegend(shots: readonly ReviewedShot[]): string {
  const { Grade, Accuracy, Luck } = REVIEW_TERMS;
  const reasons = Object.entries(EXPERT_REASONS)
    .filter(([reason]) => shots.some(({ expertReason }) => expertReason === reason))
    .map(([reason, words]) => [`Expert, ${reason}`, words]);
  return [...reasons, ...Object.entries({ Grade, Accuracy, Luck })]
    .map(([term, words]) => `${term}: ${words}\n`)
    .join("");
}

function namesIn({ players }: GameState): string[] {
  return players.map(({ name }) => printable(cutToWidth(name, NAME_WIDTH)));
}

function shotColumns({ rules }: GameState, names: string[]): Column<ReviewedShot>[] {
  const colors = stdoutColors();
  const paints: Record<Grade, (text: string) => string> = {
    best: colors.green,
    good: colors.cyan,
    inaccuracy: colors.yellow,
    mistake: colors.magenta,
    blunder: colors.red,
  };
  const advice = (shot: ReviewedShot, key: "best" | "expert"): string =>
    `${formatSquare(rules, shot[key])} ${percent(shot[`${key}Odds`], shot.exact)}`;
  return [
    figure("Step", ({ step }) => step),
    { title: "Player", text: ({ player }) => names[player] ?? "" },
    { title: "Shot", text: ({ square }) => formatSquare(rules, square) },
    { title: "Result", text: ({ result, repeat }) => (repeat ? "repeat" : result) },
    figure("Odds", ({ odds, exact }) => percent(odds, exact)),
    { title: "Likeliest", text: (shot) => advice(shot, "best") },
    { title: "Grade", text: ({ grade }) => grade, paint: ({ grade }) => paints[grade] },
    {
      title: "Expert",
      text: (shot) => `${advice(shot, "expert")} ${shot.expertReason ?? ""}`.trim(),
    },
  ];
}

const SUMMARY_COLUMNS: Column<PlayerSummary & { name: string }>[] = [
  { title: "Player", text: ({ name }) => name },
  figure("Shots", ({ shots }) => shots),
  figure("Accuracy", ({ accuracy }) => (accuracy === null ? null : `${wholePercent(accuracy)}%`)),
  figure("Luck", ({ luck }) => signed(luck)),
  ...GRADES.map((grade) =>
    figure(
      grade.charAt(0).toUpperCase() + grade.slice(1),
      ({ grades }: PlayerSummary) => grades[grade],
    ),
  ),
];

const HIDING_COLUMNS: Column<Hiding & { name: string }>[] = [
  { title: "Fleet of", text: ({ name }) => name },
  figure("Shots", ({ expertShots }) => expertShots.toFixed(1)),
  figure(
    "A random fleet",
    ({ randomShots, randomError }) =>
      randomShots.toFixed(1) + (randomError < 0.05 ? "" : ` ± ${randomError.toFixed(1)}`),
  ),
  figure("Gain", ({ expertShots, randomShots }) => signed(expertShots - randomShots)),
];

/** A folder's review as text. */

import { groupBy } from "../../system/groups.ts";
import { drawTable, figure, paragraphs, type Column } from "../../terminal/columns.ts";
import { percent } from "../../terminal/review-table.ts";
import { plural, signed } from "../../text/figures.ts";
import { printable } from "../../text/quoting.ts";
import type { LostByForfeit } from "./folder-worker.ts";
import type { PlayerTotals } from "./player-totals.ts";
import type { BadShot } from "./worst-shots.ts";

const CAUSES_SHOWN = 3;

const TOTALS: Column<PlayerTotals>[] = [
  { title: "Player", text: ({ name }) => printable(name) },
  figure("Games", ({ games }) => games),
  figure("Won", ({ wins }) => wins),
  figure("Lost", ({ losses }) => losses),
  figure("Forfeits", ({ forfeits }) => forfeits.length),
  figure("Shots", ({ shots }) => shots),
  figure("Accuracy", ({ accuracy, exact }) => (accuracy === null ? "-" : percent(accuracy, exact))),
  figure("Luck a game", ({ luckPerGame }) => signed(luckPerGame)),
  figure("Blunders", ({ grades }) => grades.blunder),
];

const WORST: Column<BadShot>[] = [
  { title: "Log", text: ({ file }) => printable(file) },
  figure("Step", ({ step }) => step),
  { title: "Shot", text: ({ squareName }) => squareName },
  figure("Odds", ({ odds, exact, repeat }) => (repeat ? "repeat" : percent(odds, exact))),
  { title: "Likeliest", text: (shot) => `${shot.bestName} ${percent(shot.bestOdds, shot.exact)}` },
  { title: "Expert", text: ({ expertName }) => expertName },
  { title: "Grade", text: ({ grade }) => grade },
];

/** The totals come last, since that is what stays on the screen. */
export function drawFolderReview(
  players: readonly PlayerTotals[],
  logs: number,
  skipped: number,
): string {
  const leftOut = skipped > 0 ? `; ${skipped} more left out` : "";
  const estimated = players.some(({ exact }) => !exact);
  return paragraphs(
    ...players.flatMap((player) => [drawWorstShots(player), drawForfeits(player)]),
    drawTable(TOTALS, players),
    `${plural(logs, "log")} reviewed${leftOut}.\n` +
      (estimated ? "Figures marked ~ rest on estimated odds.\n" : ""),
  );
}

function drawWorstShots({ name, worstShots }: PlayerTotals): string {
  if (worstShots.length === 0) return "";
  return `The worst shots of ${printable(name)}\n${drawTable(WORST, worstShots)}`;
}

/** A broken bot fails alike in game after game, so each cause is shown once, the commonest first. */
function drawForfeits({ name, forfeits }: PlayerTotals): string {
  if (forfeits.length === 0) return "";
  // Its stderr, and the figures and quotations in a message, may differ from game to game.
  const kindOf = ({ reason, cause }: LostByForfeit): string =>
    `${reason} ${cause?.split("\n", 1)[0]?.replace(/".*"|\d+/g, "")}`;
  const causes = groupBy(forfeits, kindOf).map(([, same]) => same);
  causes.sort((a, b) => b.length - a.length);
  const lines = causes
    .slice(0, CAUSES_SHOWN)
    .flatMap(([{ file, step, reason, cause }, ...alike]) => {
      const [message, ...stderr] = cause?.split("\n") ?? [];
      return [
        `${file}, step ${step}: ${reason}${message ? `: ${message}` : ""}`,
        ...stderr.map((line) => `  ! ${line}`),
        ...(alike.length > 0 ? [`  The same in ${plural(alike.length, "more game")}.`] : []),
      ];
    });
  const others = causes.slice(CAUSES_SHOWN).flat().length;
  if (others > 0) lines.push(`and ${others} more; --json lists them all`);
  return [`The forfeits of ${name}`, ...lines].map((line) => `${printable(line)}\n`).join("");
}

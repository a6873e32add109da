import type { Colors } from "picocolors/types.js";
import { otherPlayer, type Player } from "../../machines/events.ts";
import type { HeatMap } from "../analysis/heat-map.ts";
import { sights, SYMBOLS } from "../game/grids.ts";
import type { GameState } from "../game/state.ts";
import { colLabel, rowLabel } from "../rules/square.ts";
import { wholePercent } from "../text/figures.ts";
import { printable } from "../text/quoting.ts";
import { stdoutColors } from "./streams.ts";

const CELL = 5;

/** A player's chance of a hit on each unshot square, with the likeliest in brackets. */
export function drawHeatMap(state: GameState, player: Player, map: HeatMap): string {
  const { rules, players, boards, step } = state;
  const colors = stdoutColors();
  const grid = sights(boards[otherPlayer(player)]).map((line, row) =>
    line.map((sight, col) => ({
      mark: sight === "hit" || sight === "miss" ? SYMBOLS[sight] : null,
      odds: (map.cover[row]?.[col] ?? 0) / (map.layouts ?? 1),
    })),
  );
  const best = Math.max(0, ...grid.flat().map(({ mark, odds }) => (mark ? 0 : odds)));
  const cell = (text: string): string => `${text} `.padStart(CELL);
  const rows = grid.map((line, row) => {
    const cells = line.map(({ mark, odds }) => {
      if (mark) return colors.bold(cell(mark));
      if (odds === 0) return colors.dim(cell("."));
      const percent = wholePercent(odds);
      const text = odds === best ? `[${percent}]`.padStart(CELL) : cell(percent);
      return heat(colors, odds / best)(text);
    });
    return rowLabel(rules, row).padStart(2) + cells.join("");
  });
  const count = map.layouts?.toLocaleString("en-US");
  const basis = !map.exact
    ? "These are estimates: there was too much to count."
    : `${count} ${map.layouts === 1 ? "layout fits" : "layouts fit"} the shots so far.`;
  const lines = [
    `Step ${step}. The chance, in percent, that ${printable(players[player].name)} hits a ship.`,
    basis,
    "",
    `  ${grid.map((_, col) => cell(colLabel(rules, col))).join("")}`,
    ...rows,
    "",
    `${SYMBOLS.hit} hit   ${SYMBOLS.miss} miss   . no ship can lie here   [ ] likeliest`,
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

function heat(colors: Colors, shareOfBest: number): (text: string) => string {
  if (shareOfBest >= 0.9) return colors.red;
  if (shareOfBest >= 0.6) return colors.yellow;
  return shareOfBest >= 0.3 ? colors.cyan : colors.dim;
}

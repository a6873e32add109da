import type { Colors } from "picocolors/types.js";
import { PLAYERS, type RuleSet, type Square } from "../../machines/events.ts";
import { describeStatus } from "../formats/describe.ts";
import { sights, SYMBOLS, type Sight } from "../game/grids.ts";
import type { GameState } from "../game/state.ts";
import type { Board } from "../rules/board.ts";
import { colLabel, rowLabel } from "../rules/square.ts";
import { printable } from "../text/quoting.ts";
import { cutToWidth, padding } from "../text/width.ts";

export interface Panel {
  readonly title: string;
  readonly board: Board;
  /** Drawn in brackets. */
  readonly lastShot?: Square;
  /** Lines under the grid; every panel needs as many as the first. */
  readonly captions?: readonly string[];
}

const CELL = 3;
const GAP = "    ";

export function drawSideBySide(rules: RuleSet, panels: readonly Panel[], colors: Colors): string {
  const columns = panels.map((panel) => drawPanel(rules, panel, colors));
  const lines = (columns[0] ?? []).map((_, line) =>
    columns.map((column) => column[line]).join(GAP),
  );
  return `${lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd()}\n`;
}

/** Lines of one width. */
function drawPanel(rules: RuleSet, panel: Panel, colors: Colors): string[] {
  const width = CELL * (rules.size + 1);
  const fit = (text: string): string => {
    const short = cutToWidth(`    ${printable(text)}`, width);
    return short + padding(short, width);
  };
  const paint: Record<Sight, (text: string) => string> = {
    water: colors.dim,
    ship: colors.green,
    miss: colors.cyan,
    hit: (text) => colors.bold(colors.red(text)),
  };
  const label = (text: string): string => `${text.padStart(CELL - 1)} `;
  const grid = sights(panel.board);
  const rows = grid.map((line, row) => {
    const cells = line.map((sight, col) => {
      const symbol = paint[sight](SYMBOLS[sight]);
      const isLast = panel.lastShot?.row === row && panel.lastShot.col === col;
      return isLast ? colors.yellow("[") + symbol + colors.yellow("]") : ` ${symbol} `;
    });
    return label(rowLabel(rules, row)) + cells.join("");
  });
  const header = label("") + grid.map((_, col) => label(colLabel(rules, col))).join("");
  return [colors.bold(fit(panel.title)), header, ...rows, ...(panel.captions ?? []).map(fit)];
}

/** Both boards with everything revealed, as `replay` prints them. */
export function drawPosition(state: GameState, lastStep: number, colors: Colors): string {
  const panels = PLAYERS.map((player) => ({
    title: state.players[player].name,
    board: state.boards[player],
  }));
  const status = `Step ${state.step} of ${lastStep}. ${printable(describeStatus(state))}.`;
  return `${status}\n\n${drawSideBySide(state.rules, panels, colors)}`;
}

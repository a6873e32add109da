import type { Colors } from "picocolors/types.js";
import { PLAYERS, type RuleSet, type Square } from "../../machines/events.ts";
import { describeStatus } from "../formats/describe.ts";
import { sights, SYMBOLS, type Sight } from "../game/grids.ts";
import type { GameState } from "../game/state.ts";
import type { Board } from "../rules/board.ts";
import { colLabel, isSameSquare, rowLabel } from "../rules/square.ts";
import { printable } from "../text/quoting.ts";
import { cutToWidth, padding, widthOf } from "../text/width.ts";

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

/** Side by side, or one above the other where that would be wider than the terminal. */
export function drawPanels(
  rules: RuleSet,
  panels: readonly Panel[],
  colors: Colors,
  columns = 80,
): string {
  const captions = panels.flatMap(({ captions = [] }) => captions);
  const width = Math.max(CELL * (rules.size + 1), ...captions.map((text) => widthOf(GAP + text)));
  const drawn = panels.map((panel) => drawPanel(rules, panel, width, colors));
  // A terminal that does not know its width gives 0.
  const fits = panels.length * (width + GAP.length) - GAP.length <= (columns || Infinity);
  const rows = fits ? [drawn] : drawn.map((panel) => [panel]);
  return rows.map(joinLines).join("\n");
}

function joinLines(panels: readonly string[][]): string {
  const lines = (panels[0] ?? []).map((_, line) =>
    panels
      .map((panel) => panel[line])
      .join(GAP)
      .trimEnd(),
  );
  return `${lines.join("\n").trimEnd()}\n`;
}

/** Lines of one width. */
function drawPanel(rules: RuleSet, panel: Panel, width: number, colors: Colors): string[] {
  const margin = " ".repeat(width - CELL * (rules.size + 1));
  const fit = (text: string): string => {
    const short = cutToWidth(GAP + printable(text), width);
    return short + padding(short, width);
  };
  const paint: Record<Sight, (text: string) => string> = {
    water: colors.dim,
    clear: colors.cyan,
    ship: colors.green,
    miss: colors.cyan,
    hit: (text) => colors.bold(colors.red(text)),
  };
  const label = (text: string): string => `${text.padStart(CELL - 1)} `;
  const grid = sights(panel.board);
  const rows = grid.map((line, row) => {
    const cells = line.map((sight, col) => {
      const symbol = paint[sight](SYMBOLS[sight]);
      const isLast = panel.lastShot && isSameSquare(panel.lastShot, { row, col });
      return isLast ? colors.yellow("[") + symbol + colors.yellow("]") : ` ${symbol} `;
    });
    return label(rowLabel(rules, row)) + cells.join("") + margin;
  });
  const header = label("") + grid.map((_, col) => label(colLabel(rules, col))).join("") + margin;
  return [colors.bold(fit(panel.title)), header, ...rows, ...(panel.captions ?? []).map(fit)];
}

/** Both boards with everything revealed, as `replay` prints them. */
export function drawPosition(
  state: GameState,
  lastStep: number,
  colors: Colors,
  columns?: number,
): string {
  const panels = PLAYERS.map((player) => ({
    title: state.players[player].name,
    board: state.boards[player],
  }));
  const status = `Step ${state.step} of ${lastStep}. ${printable(describeStatus(state))}.`;
  return `${status}\n\n${drawPanels(state.rules, panels, colors, columns)}`;
}

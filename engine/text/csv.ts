import { printable } from "./quoting.ts";

export type CsvField = string | number | boolean | null;

/** How a formula may begin. East Asian spreadsheets take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the decimal sign is a comma, a spreadsheet splits at semicolons, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@])/g;

function csvField(value: CsvField): string {
  if (typeof value !== "string") return String(value ?? "");
  const shown = printable(value).replace(FORMULA_AFTER_SEMICOLON, ";'");
  const text = FORMULA.test(shown) ? `'${shown}` : shown;
  return /[",;]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row with its line end. Text stays text, in a spreadsheet and on a terminal. */
export function csvLine(fields: readonly CsvField[]): string {
  return `${fields.map(csvField).join(",")}\n`;
}

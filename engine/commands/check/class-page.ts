/** One page for a class: each mark, the commonest bugs, and links to the findings. */

import { relative, sep } from "node:path";
import type { Report } from "../../check/check-program.ts";
import { bugOf, type Finding } from "../../check/finding.ts";
import { CHECKS } from "../../check/checks.ts";
import { firstOfEach, groupBy } from "../../system/groups.ts";
import { plural } from "../../text/figures.ts";
import { printable } from "../../text/quoting.ts";
import { errorOf, markText } from "./class-table.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 76rem; margin: 0 auto; padding: 1rem; }
  section { overflow-x: auto; }
  table { border-collapse: collapse; width: 100%; }
  th, td { padding: .4rem .6rem; border-bottom: 1px solid #8886; text-align: left; vertical-align: baseline; }
  .number { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .rule { min-width: 16rem; }
  a { display: inline-block; margin-right: .6rem; padding: .1rem 0; }`;

const escaped = (text: string | number): string =>
  printable(String(text)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const cell = (text: string | number, kind = ""): string =>
  `<td class="${kind}">${escaped(text)}</td>`;

function table(title: string, headings: readonly string[], rows: readonly string[]): string {
  const head = headings.map((text) => `<th scope="col">${escaped(text)}</th>`).join("");
  const body = rows.map((row) => `<tr>${row}</tr>`).join("\n");
  return `<h2>${title}</h2><section aria-label="${title}" tabindex="0"><table><tr>${head}</tr>\n${body}</table></section>`;
}

/** `out` is the folder in which the page lies. */
export function classPage(reports: readonly Report[], out: string): string {
  function link({ folder, message }: Finding, text: string): string {
    const address = relative(out, folder ?? out)
      .split(sep)
      .map(encodeURIComponent)
      .join("/");
    return `<a href="${escaped(address)}/game.html" title="${escaped(message)}">${escaped(text)}</a>`;
  }
  const students = reports.map((report) => {
    const lost = report.error ? [] : report.marks.filter(({ score, maxScore }) => score < maxScore);
    const topics = lost.map(({ topic, score, maxScore }) => `${topic}\u00a0${score}/${maxScore}`);
    const links = report.findings.map((finding) => link(finding, bugOf(finding))).join(" ");
    const error = report.error ? escaped(`${errorOf(report)}: ${report.error} `) : "";
    return `<th scope="row">${escaped(report.program)}</th>${cell(markText(report), "number")}<td>${error + links || "none"}</td>${cell(topics.join(", "))}`;
  });

  const each = reports.flatMap(({ program, findings }) =>
    firstOfEach(findings, bugOf).map((finding) => ({ program, finding })),
  );
  const bugs = groupBy(each, ({ finding }) => bugOf(finding))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, found]) => {
      const links = found.map(({ program, finding }) => link(finding, program)).join(" ");
      const rule = CHECKS[found[0].finding.check].rule;
      return `<th scope="row">${escaped(name)}</th>${cell(found.length, "number")}<td>${links}</td>${cell(rule, "rule")}`;
    });

  const sound = reports.filter(({ ok }) => ok).length;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Battleship: the class</title><style>${STYLE}</style></head>
<body><main><h1>The class</h1><p>${sound} of ${plural(reports.length, "program")} had no fault.</p>
${table("Marks", ["Program", "Mark", "Findings", "Points lost in"], students)}
${bugs.length > 0 ? table("The commonest bugs", ["Bug", "Programs", "Found in", "Rule"], bugs) : ""}
</main></body></html>
`;
}

import { LEVELS, type Level } from "../../machines/events.ts";

/** Who takes a seat, as the command line names them. */
export type PlayerSpec =
  | { readonly kind: Level }
  | { readonly kind: "human" }
  | { readonly kind: "script"; readonly file: string }
  | { readonly kind: "bot"; readonly command: string };

export const PLAYER_FORMS = `${LEVELS.join(", ")}, human, script:FILE or cmd:COMMAND`;

/** How long a bot may take over an answer, unless `--timeout` says otherwise. */
export const BOT_TIMEOUT_MS = 2000;

export function parsePlayer(text: string): PlayerSpec | null {
  const [, prefix, rest = ""] = /^(script|cmd):(.+)$/s.exec(text) ?? [];
  if (prefix === "script") return { kind: "script", file: rest };
  if (prefix === "cmd") return { kind: "bot", command: rest };
  if (text === "human") return { kind: "human" };
  const level = LEVELS.find((level) => level === text);
  return level ? { kind: level } : null;
}

export function formatPlayer(spec: PlayerSpec): string {
  if (spec.kind === "script") return `script:${spec.file}`;
  return spec.kind === "bot" ? `cmd:${spec.command}` : spec.kind;
}

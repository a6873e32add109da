import { converse, type Table } from "../dialogues/converse.ts";
import { formatPlayer } from "../players/player-spec.ts";
import { LogWriter } from "../store/log-writer.ts";
import { shellPath } from "../text/shell.ts";
import { Session } from "./session.ts";

interface LocalTable extends Pick<Table, "game" | "spec"> {
  /** A log that is not new holds the game so far, and the outbox has it open. */
  readonly log: { readonly path: string; readonly isNew: boolean } | null;
}

/** Plays the game to its end at this terminal, logging each move before it is shown. */
export async function playAt(session: Session, table: LocalTable): Promise<void> {
  const { game, spec } = table;
  const { outbox } = session;
  await converse(session.io, {
    game,
    spec,
    opponent: await session.openOpponent(game.state.rules, spec),
    async onReady() {
      await openLog(session, table);
      outbox.record(game.conclude());
    },
    async witness({ events }) {
      outbox.record(events);
      if (game.state.outcome) session.resumeCommand = null;
      await outbox.pause();
    },
  });
}

async function openLog(session: Session, { game, spec, log }: LocalTable): Promise<void> {
  if (log === null) return;
  const { path, isNew } = log;
  if (isNew) await session.outbox.logTo(() => LogWriter.create(path, game.events));
  session.outbox.note(`Log: ${path}`);
  // A log names only the kind of opponent that the game began with.
  const isLogged = spec.kind === game.state.players[1].kind;
  const again = !isLogged || spec.kind === "script" || spec.kind === "bot";
  const flag = again ? ` --opponent ${shellPath(formatPlayer(spec))}` : "";
  if (!game.state.outcome) session.resumeCommand = `battleship resume ${shellPath(path)}${flag}`;
  session.inspection?.showLog(path);
}

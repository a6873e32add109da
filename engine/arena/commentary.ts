import { forfeitLines } from "../bots/forfeit.ts";
import { showProgress, type Progress } from "../terminal/progress.ts";
import { warn } from "../terminal/streams.ts";
import type { GameResult } from "./game-result.ts";
import type { RollCall } from "./game-runner.ts";
import { countGames, nameOf, type Plan } from "./plan.ts";

/** A broken bot fails alike in every game. The result counts them all, and `--json` lists them. */
const FORFEITS_SHOWN = 10;

/** What a run says on stderr as it goes: progress, commands that are not found, and forfeits. */
export class Commentary {
  notFound: RollCall = [];
  private readonly progress: Progress;
  private readonly forfeits = new Map<number, number>();

  constructor(private readonly plan: Plan) {
    this.progress = showProgress(plan.untilDecided ? null : countGames(plan), "games");
  }

  rollCall(notFound: RollCall): void {
    this.notFound = notFound;
    for (const [entrant, words] of notFound.entries()) {
      if (words) this.note(`${nameOf(this.plan, entrant)}: command not found (${words})`);
    }
  }

  result({ index, forfeit }: GameResult, done: number): void {
    if (forfeit && !this.notFound[forfeit.entrant]) {
      const name = nameOf(this.plan, forfeit.entrant);
      const earlier = this.forfeits.get(forfeit.entrant) ?? 0;
      this.forfeits.set(forfeit.entrant, earlier + 1);
      if (earlier < FORFEITS_SHOWN) {
        for (const line of forfeitLines(`game ${index + 1}: ${name}`, forfeit)) this.note(line);
      } else if (earlier === FORFEITS_SHOWN) {
        this.note(`${name} forfeits more games; --json lists them all`);
      }
    }
    this.progress.update(done);
  }

  note(line: string): void {
    this.progress.clear();
    warn(line);
  }

  end(): void {
    this.progress.clear();
  }
}

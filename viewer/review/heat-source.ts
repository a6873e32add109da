import type { HeatMap, Player, View, ViewEvent } from "../../engine/browser.ts";
import { startWorker, type ReviewWorker } from "./start-worker.ts";

/** One player's heat maps. Its worker is asked for one at a time, so a drag leaves no backlog. */
export class HeatSource {
  /** By the last event that told the player anything. */
  private readonly maps = new WeakMap<ViewEvent, HeatMap>();
  private readonly worker: ReviewWorker;
  private asked: ViewEvent | null = null;
  private wanted: View = [];

  /** `onmap` gets null while the map that is wanted is being worked out. */
  constructor(
    private readonly player: Player,
    private readonly onmap: (map: HeatMap | null) => void,
  ) {
    this.worker = startWorker(
      (reply) => {
        if (this.asked && reply.type === "heat") this.maps.set(this.asked, reply.map);
        this.asked = null;
        this.serve();
      },
      () => (this.asked = null),
    );
  }

  want(events: View, step: number): void {
    const tells = (event: ViewEvent): boolean =>
      event.type === "shot.fired"
        ? event.player === this.player && !event.repeat
        : event.type === "game.created" || event.type === "fleet.placed";
    this.wanted = events.slice(0, step + 1).filter(tells);
    this.serve();
  }

  stop(): void {
    this.worker.stop();
  }

  private serve(): void {
    const latest = this.wanted.at(-1);
    if (!latest) return;
    const map = this.maps.get(latest) ?? null;
    this.onmap(map);
    if (map || this.asked) return;
    this.asked = latest;
    this.worker.send({ type: "heat", events: this.wanted, player: this.player });
  }
}

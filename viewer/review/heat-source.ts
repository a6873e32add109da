import type { HeatMap, Player, View, ViewEvent } from "../../engine/browser.ts";
import type { Analyst } from "./analyst.ts";

/** One player's heat maps. It asks for one at a time, so a drag leaves no backlog. */
export class HeatSource {
  /** By the last event that told the player anything. */
  private readonly maps = new WeakMap<ViewEvent, HeatMap>();
  private isAsking = false;
  private wanted: View = [];

  /** `onmap` gets null while the map that is wanted is being worked out. */
  constructor(
    private readonly analyst: Analyst,
    private readonly player: Player,
    private readonly onmap: (map: HeatMap | null) => void,
  ) {}

  /** The map after these events. With none, it falls silent. */
  want(events: View): void {
    this.wanted = events.filter((event) =>
      event.type === "shot.fired"
        ? event.player === this.player && !event.repeat
        : event.type === "game.created" || event.type === "fleet.placed",
    );
    void this.serve();
  }

  private async serve(): Promise<void> {
    const latest = this.wanted.at(-1);
    if (!latest) return;
    const map = this.maps.get(latest) ?? null;
    this.onmap(map);
    if (map || this.isAsking) return;
    this.isAsking = true;
    const answer = await this.analyst.ask("heat", this.wanted, this.player).catch(() => null);
    this.isAsking = false;
    if (!answer) return;
    this.maps.set(latest, answer);
    await this.serve();
  }
}

import { untrack } from "svelte";

const SPARE_ROWS = 2;

interface Rows {
  readonly rowHeight: number;
  readonly count: () => number;
  /** The row to keep in view. */
  readonly current: () => number;
}

/** The rows of a long list that are in view, so that a jump costs the same however long it is. */
export class RowWindow {
  list: HTMLElement | undefined = $state();
  height = $state(0);
  top = $state(0);

  /** Call it while a component starts. */
  constructor(private readonly rows: Rows) {
    const { rowHeight, count, current } = rows;
    // The rows are chosen before the list scrolls, so that a jump is whole in its first frame.
    $effect.pre(() => {
      const [rowTop, room] = [current() * rowHeight, this.height - rowHeight];
      if (room < 0) return;
      untrack(() => {
        const near = Math.min(Math.max(this.top, rowTop - room), rowTop);
        const wanted = Math.abs(near - this.top) > 2 * rowHeight ? rowTop - room / 2 : near;
        this.top = Math.max(0, Math.min(wanted, count() * rowHeight - this.height));
      });
    });

    $effect(() => {
      if (this.list && Math.abs(this.list.scrollTop - this.top) >= 1)
        this.list.scrollTop = this.top;
    });
  }

  get inView(): number {
    return Math.ceil(this.height / this.rows.rowHeight);
  }

  /** Even, so that where players alternate, a slot keeps its player and less of it is rewritten. */
  get first(): number {
    return 2 * Math.max(0, Math.floor(this.top / this.rows.rowHeight / 2));
  }

  /** One past the last row to draw. */
  get end(): number {
    return this.first + this.inView + SPARE_ROWS;
  }
}

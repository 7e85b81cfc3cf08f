import type { Spot } from '../core/piles.js';
import { pileNear, spotAt } from './hit.js';
import type { Input } from './input.js';
import type { Layout, Point } from './layout.js';
import { hasStrayed, strokeFrom, strokeTo, type Stroke } from './stroke.js';
import type { Table } from './table.js';
import type { Lift } from './taps.js';

/** What the fingers touch. */
export interface Touchable {
  readonly input: Input;
  readonly table: Table;
  readonly layout: Layout;
  /** Runs the action unless the board is locked, and draws the result. */
  act(action: () => void): void;
  carry(point: Point): void;
  cancelInput(): void;
}

interface Waiting {
  readonly stroke: Stroke;
  readonly isOnPile: boolean;
}

/**
 * `Input` follows one pointer at a time, and this class decides which. A mouse or a pen counts as a finger.
 *
 * A finger that lands during a press waits for its turn, because the two may be thumbs that tap in turn, or the start
 * of a pinch. A finger that lands during a drag is taken for a palm, and is ignored.
 */
export class Fingers {
  readonly #surface: Touchable;
  #leader: number | undefined;
  readonly #waiting = new Map<number, Waiting>();

  constructor(surface: Touchable) {
    this.#surface = surface;
  }

  /** Whether `Input` follows this finger now. */
  isLeading(id: number): boolean {
    return !!this.#stroke && id === this.#leader;
  }

  isFollowing(id: number): boolean {
    return this.isLeading(id) || (!!this.#stroke && this.#waiting.has(id));
  }

  down(id: number, point: Point, time: number): void {
    const stroke = strokeFrom(point, time);
    if (!this.#stroke) {
      this.#waiting.clear();
      this.#lead(id, stroke);
    } else if (!hasStrayed(this.#stroke)) this.#waiting.set(id, { stroke, isOnPile: !!this.#hit(point) });
  }

  move(id: number, point: Point): void {
    if (!this.isFollowing(id)) return;
    const waiting = this.#waiting.get(id);
    if (waiting) this.#waiting.set(id, { ...waiting, stroke: strokeTo(waiting.stroke, point) });
    else this.#surface.carry(point);

    const others = [...this.#waiting.values()];
    const isDrag = !!this.#stroke && hasStrayed(this.#stroke);
    const isPinch = others.some(({ stroke, isOnPile }) => hasStrayed(stroke) || (isDrag && isOnPile));
    if (isPinch) this.#surface.cancelInput();
    if (isDrag) this.#waiting.clear();
  }

  up(id: number, point: Point, lift: Lift): void {
    this.move(id, point);
    if (this.#waiting.get(id)?.isOnPile === false) this.#waiting.delete(id);
    // Taps count in the order in which the fingers landed, whichever lifts first.
    while (this.isFollowing(id)) this.#releaseLeader(lift);
  }

  cancel(id: number): void {
    if (this.isLeading(id)) this.#surface.cancelInput();
    this.#waiting.delete(id);
  }

  get #stroke(): Stroke | undefined {
    return this.#surface.input.state.stroke;
  }

  #hit(point: Point): Spot | null {
    return spotAt(this.#surface.table, this.#surface.layout, point);
  }

  #lead(id: number, stroke: Stroke): void {
    const { input, table, layout } = this.#surface;
    const spot = this.#hit(stroke.start) ?? (input.state.held ? pileNear(table, layout, stroke.start) : null);
    this.#leader = id;
    if (spot) input.moveFocus(spot);
    this.#surface.act(() => (spot ? input.press(spot, stroke) : input.putBack()));
  }

  #releaseLeader(lift: Lift): void {
    const surface = this.#surface;
    this.#leader = undefined;
    surface.act(() => surface.input.release(surface.layout, lift));
    for (const [id, { stroke, isOnPile }] of this.#waiting) {
      this.#waiting.delete(id);
      if (isOnPile) this.#lead(id, stroke);
      if (this.isLeading(id)) return;
    }
  }
}

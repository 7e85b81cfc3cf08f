import { Attempt } from './attempt.js';
import type { Model } from './model.js';
import { inProgressIn, type SavedAttempt, type SavedSlot } from './storage/format.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store'>;

/** Two, so that loading a record and leaving it without a move does not lose the game before it. */
const MAX_REPLACED = 2;

/** A save slot while it is open: its attempt, the attempts that this one replaced, and its pause. */
export class OpenSlot {
  readonly id: string;
  isPaused = false;
  /**
   * Where the storage was erased during this attempt. If it was in this tab, the player's next move saves the
   * attempt again. Another tab may have withdrawn consent, so then the attempt is no longer saved or counted.
   */
  erasedIn: 'this tab' | 'another tab' | undefined;

  readonly #deps: Dependencies;
  readonly #page: string;
  #attempt: Attempt;
  /** Latest first. Undo brings them back until the attempt that replaced them gets a move. */
  #replaced: readonly SavedAttempt[];
  /** The slot as it was last saved or read. Its stamp is 0 until a move has put the slot in the store. */
  #saved: SavedSlot | undefined;
  /** When this tab last made or followed a move. */
  #lastMoveAt = 0;

  /** The attempt replaces whatever the store has in this slot. `page` is as in `SavedSlot`. */
  constructor(deps: Dependencies, id: string, attempt: Attempt, page: string) {
    const stored = deps.store.slots.get(id);
    this.#deps = deps;
    this.id = id;
    this.#page = page;
    this.#attempt = attempt;
    this.#replaced = this.#keepable(stored ? inProgressIn(stored) : []);
  }

  /** Returns undefined if the saved game cannot be replayed. */
  static from(deps: Dependencies, saved: SavedSlot): OpenSlot | undefined {
    const attempt = revive(deps, saved.id, saved.round);
    const slot = attempt && new OpenSlot(deps, saved.id, attempt, saved.page ?? deps.options.pageKey);
    if (slot) slot.#adopt(saved);
    return slot;
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  get replaced(): readonly SavedAttempt[] {
    return this.#replaced;
  }

  get isStored(): boolean {
    return !!this.#saved?.stamp;
  }

  /** Whether both the slot and its result are gone. That is how a tab that missed the signal notices an erase. */
  get hasVanished(): boolean {
    const { slots, results } = this.#deps.store;
    return (
      this.isStored && this.#attempt.isBegun && !slots.get(this.id) && !results.resultOf(this.#attempt.id)
    );
  }

  /** The signal that asks other tabs to save the time on this slot's clock. */
  get clockSignal(): string {
    return `clock.${this.id}`;
  }

  /** The slot while it has had no move. It is not in the store then, so the bookmark has to keep it. */
  get unmoved(): SavedSlot | undefined {
    return this.isStored || this.#attempt.isBegun ? undefined : this.#saved;
  }

  replace(attempt: Attempt): void {
    const old = this.#attempt;
    old.clock.stop();
    this.#attempt = attempt;
    this.#replaced = this.#keepable([
      ...(old.isInProgress && !this.erasedIn ? [old.toSaved()] : []),
      ...this.#replaced,
    ]);
    this.erasedIn = undefined;
    this.isPaused = false;
  }

  /** Drops the current attempt, and goes back to the one that it replaced. */
  bringBack(): void {
    const [latest, ...others] = this.#replaced;
    this.#attempt.clock.stop();
    this.#attempt = revive(this.#deps, this.id, latest) ?? this.#attempt;
    this.#replaced = others;
    this.isPaused = false;
    this.save();
  }

  /** Removes the replaced attempts and returns them. */
  takeReplaced(): Attempt[] {
    const replaced = this.#replaced;
    this.#replaced = [];
    return replaced.flatMap((saved) => revive(this.#deps, this.id, saved) ?? []);
  }

  /** Saves after the game has changed. A deal without a move is stored only if the slot already is. */
  save(): void {
    if (this.erasedIn === 'another tab') return;
    this.erasedIn = undefined;
    this.#lastMoveAt = Date.now();
    const { slots } = this.#deps.store;
    const shouldStore = this.#attempt.isBegun || !!slots.get(this.id);
    this.#saved = this.#snapshot(shouldStore ? slots.nextStamp(this.id) : 0, 0);
    if (shouldStore) slots.merge(this.#saved);
  }

  /** Saves a pause or a hint. The stamp stays the same, so this cannot undo a move made in another tab. */
  saveMinorChange(): void {
    this.#saveWithSameStamp(1);
  }

  startClock(onTick: () => void): void {
    const { clock } = this.#attempt;
    if (clock.isRunning) return;
    clock.start(onTick);
    // Another visible window may have had its clock running since the last move, so ask it for its time.
    if (this.isStored && Date.now() - this.#lastMoveAt > 1000)
      this.#deps.store.items.signal(this.clockSignal);
  }

  stopClock(): void {
    this.saveRunningClock();
    this.#attempt.clock.stop();
  }

  /** Saving the clock does not bump the revision. When tabs disagree, the longer time wins. */
  saveRunningClock(): void {
    if (this.#attempt.clock.isRunning) this.#saveWithSameStamp(0);
  }

  /** Adopts what another tab or device has done in this slot. Returns whether the game changed. */
  follow(): boolean {
    const { variant, store } = this.#deps;
    const stored = store.slots.get(this.id);
    // A deal that another tab has stored only for its hint does not replace this tab's deal.
    if (!stored || (!stored.stamp && !this.#attempt.isSavedIn(stored.round))) return false;
    const latest = this.#saved ? store.slots.merge(this.#saved) : stored;
    if (latest === this.#saved) return false;
    const before = this.#attempt;
    const { game } = before;
    try {
      if (before.isSavedIn(latest.round)) before.follow(latest.round);
      else this.#attempt = Attempt.fromSaved(variant, latest.round);
    } catch (error) {
      store.slots.setAside(this.id, (error as Error).message);
      return false;
    }
    if (this.#attempt !== before) before.clock.stop();
    this.#adopt(latest);
    if (this.#attempt.game !== game) this.#lastMoveAt = Date.now();
    return this.#attempt.game !== game;
  }

  /** After this, whatever the store holds for the slot takes priority over the attempt. */
  forgetSaved(): void {
    this.#saved = undefined;
  }

  markErased(where: 'this tab' | 'another tab'): void {
    // A deal without a move holds nothing of the player's yet, so it counts as a new game.
    this.erasedIn = this.#attempt.isBegun ? where : 'this tab';
    this.#replaced = [];
    this.forgetSaved();
  }

  #adopt(saved: SavedSlot): void {
    this.erasedIn = undefined;
    this.#saved = saved;
    this.#replaced = saved.displaced;
    this.isPaused = saved.isPaused;
  }

  #keepable(attempts: readonly SavedAttempt[]): SavedAttempt[] {
    return attempts.filter(({ record }) => record.id !== this.#attempt.id).slice(0, MAX_REPLACED);
  }

  #saveWithSameStamp(addedRevisions: number): void {
    const { slots } = this.#deps.store;
    const { stamp = 0, revision = 0 } = this.#saved ?? {};
    this.#saved = this.#snapshot(stamp, revision + addedRevisions);
    // A hint before the first move is stored too, or a new visit would forget it.
    const hasHints = !this.erasedIn && !this.#attempt.isBegun && this.#saved.round.record.hintsUsed > 0;
    if (hasHints || slots.get(this.id)) slots.merge(this.#saved);
  }

  #snapshot(stamp: number, revision: number): SavedSlot {
    return {
      id: this.id,
      page: this.#page,
      stamp,
      revision,
      round: this.#attempt.toSaved(),
      displaced: this.#replaced,
      isPaused: this.isPaused,
    };
  }
}

function revive({ variant, store }: Dependencies, slotId: string, saved: SavedAttempt): Attempt | undefined {
  try {
    return Attempt.fromSaved(variant, saved);
  } catch (error) {
    store.slots.setAside(slotId, (error as Error).message);
    return undefined;
  }
}

import type { Engine } from '../core/engine.js';
import type { Options } from './options.js';
import { Attempt } from './attempt.js';
import { unfinishedIn, type SavedAttempt, type SavedSlot } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';

interface Dependencies {
  readonly variant: Engine;
  readonly options: Options;
  readonly slots: SavedSlots;
}

/** A round that was loaded and left without a move keeps the one that it displaced within reach. */
const MAX_REPLACED = 2;

/** The one of the visitor's tables that the element is on: its round, those it displaced, and its pause. */
export class OpenSlot {
  readonly id: string;

  readonly #deps: Dependencies;
  readonly #page: string;
  #attempt: Attempt;
  /** Rounds that were replaced unwon, latest first. Undo brings them back until their successor gets a move. */
  #replaced: readonly SavedAttempt[];
  #isPaused = false;
  /** As it was last saved or followed. The stamp is 0 while it is not worth a place in the store. */
  #saved: SavedSlot | undefined;

  /** Puts a round on a table, in place of what the store has there. `page` is as in `SavedTable`. */
  constructor(deps: Dependencies, id: string, attempt: Attempt, page: string) {
    const stored = deps.slots.get(id);
    this.#deps = deps;
    this.id = id;
    this.#page = page;
    this.#attempt = attempt;
    this.#replaced = this.#keepable(stored ? unfinishedIn(stored) : []);
  }

  /** Undefined when its game does not replay. */
  static from(deps: Dependencies, saved: SavedSlot): OpenSlot | undefined {
    const attempt = revive(deps, saved.id, saved.round);
    const slot = attempt && new OpenSlot(deps, saved.id, attempt, saved.page ?? deps.options.pageKey);
    if (slot) slot.#take(saved);
    return slot;
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get hasReplaced(): boolean {
    return this.#replaced.length > 0;
  }

  get hasUnfinished(): boolean {
    return this.#attempt.isInProgress || this.hasReplaced;
  }

  /** The table, while it has had no move and so is not in the store. */
  get unmoved(): SavedSlot | undefined {
    return this.#saved?.stamp ? undefined : this.#saved;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
  }

  replace(attempt: Attempt): void {
    const left = this.#attempt;
    left.stopClock();
    this.#attempt = attempt;
    this.#replaced = this.#keepable([...(left.isInProgress ? [left.toSaved()] : []), ...this.#replaced]);
    this.#isPaused = false;
  }

  /** Gives up the round on the table for the one that it displaced. */
  bringBack(): void {
    const [latest, ...others] = this.#replaced;
    this.#attempt.stopClock();
    this.#attempt = revive(this.#deps, this.id, latest) ?? this.#attempt;
    this.#replaced = others;
    this.#isPaused = false;
  }

  /** Ends the displaced rounds, and gives them. */
  takeReplaced(): Attempt[] {
    const replaced = this.#replaced;
    this.#replaced = [];
    return replaced.flatMap((saved) => revive(this.#deps, this.id, saved) ?? []);
  }

  /** After a change of the game. */
  save(): void {
    const { slots } = this.#deps;
    const isWorthKeeping = this.#attempt.isBegun || !!slots.get(this.id);
    this.#saved = this.#snapshot(isWorthKeeping ? slots.nextStamp(this.id) : 0, 0);
    if (isWorthKeeping) slots.merge(this.#saved);
  }

  /** After a pause or a hint. It keeps the stamp, so that it cannot undo a move that another tab has made. */
  saveLesserChange(): void {
    this.#saveAgain(1);
  }

  /** Time is not even a revision: the longer one is kept. */
  saveClock(): void {
    this.#saveAgain(0);
  }

  /** Takes over what another tab has done on this table. Says whether that changed the game. */
  follow(): boolean {
    const { slots } = this.#deps;
    if (!slots.get(this.id)) return false;
    const latest = this.#saved ? slots.merge(this.#saved) : slots.get(this.id)!;
    if (latest === this.#saved) return false;
    const before = this.#attempt;
    const { game } = before;
    try {
      if (before.isSavedIn(latest.round)) before.follow(latest.round);
      else this.#attempt = Attempt.fromSaved(this.#deps.variant, latest.round);
    } catch (error) {
      slots.setAside(this.id, (error as Error).message);
      return false;
    }
    if (this.#attempt !== before) before.stopClock();
    this.#take(latest);
    return this.#attempt.game !== game;
  }

  /** The store is another one now. What that holds for this table comes first. */
  forgetSaved(): void {
    this.#saved = undefined;
  }

  #take(saved: SavedSlot): void {
    this.#saved = saved;
    this.#replaced = saved.displaced;
    this.#isPaused = saved.isPaused;
  }

  #keepable(attempts: readonly SavedAttempt[]): SavedAttempt[] {
    return attempts.filter(({ record }) => record.id !== this.#attempt.id).slice(0, MAX_REPLACED);
  }

  #saveAgain(revisions: number): void {
    const { slots } = this.#deps;
    const { stamp = 0, revision = 0 } = this.#saved ?? {};
    this.#saved = this.#snapshot(stamp, revision + revisions);
    if (slots.get(this.id)) slots.merge(this.#saved);
  }

  #snapshot(stamp: number, revision: number): SavedSlot {
    return {
      id: this.id,
      page: this.#page,
      stamp,
      revision,
      round: this.#attempt.toSaved(),
      displaced: this.#replaced,
      isPaused: this.#isPaused,
    };
  }
}

function revive({ variant, slots }: Dependencies, slotId: string, saved: SavedAttempt): Attempt | undefined {
  try {
    return Attempt.fromSaved(variant, saved);
  } catch (error) {
    slots.setAside(slotId, (error as Error).message);
    return undefined;
  }
}

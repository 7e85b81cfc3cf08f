import { KlondikeError } from '../core/errors.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import { detailOf, eventAbout, type Details, type Notes, type Notifier, type StartReason } from './events.js';
import { OpenSlot } from './open-slot.js';
import type { Options } from './options.js';
import type { Attempt } from './attempt.js';
import type { Statistics } from './statistics/statistics.js';
import { advance, conclude } from './steps.js';
import { unfinishedIn, type SavedSlot } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly slots: SavedSlots;
  readonly statistics: Statistics;
  readonly notifier: Notifier;
  /** Asks the page whether the player may make a move. */
  readonly allows: (detail: Details['beforemove']) => boolean;
  /** Another second is on the clock. */
  readonly ticked: () => void;
}

/** The table that the element is on, and the one that it left. Every move, whoever makes it, comes through here. */
export class Session {
  readonly #deps: Dependencies;
  #slot: OpenSlot | undefined;
  /** Undo goes back to this table until a move is made on the open one. */
  #leftId: string | undefined;
  #isShown = false;
  readonly #clockHolders = new Set<object>();
  /** The round of the last `start`, which is the next one's `previous`. */
  #begun: Attempt | undefined;
  #firstDeal: string | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get slotId(): string | undefined {
    return this.#slot?.id;
  }

  /** What it takes to come back here after a reload. */
  get whereabouts(): { leftId: string | undefined; unmoved: SavedSlot | undefined } {
    return { leftId: this.#leftId, unmoved: this.#slot?.unmoved };
  }

  get attempt(): Attempt | null {
    return this.#slot?.attempt ?? null;
  }

  get game(): CardGame | null {
    return this.attempt?.game ?? null;
  }

  /** Those of the game on the table, or else of the next deal. */
  get rules(): object {
    const { options } = this.#deps;
    return this.game?.rules ?? options.rules;
  }

  /** The cards on the table are the first that this element had. */
  get isFirstDealt(): boolean {
    return this.game?.deal === this.#firstDeal;
  }

  get isPaused(): boolean {
    return !!this.#slot?.isPaused;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  get canUndo(): boolean {
    return !!this.attempt && (this.attempt.canUndo || this.#slot!.hasReplaced || !!this.#left);
  }

  get canRedo(): boolean {
    return !!this.attempt?.canRedo;
  }

  requireAttempt(): Attempt {
    if (!this.attempt) throw new KlondikeError('no-game', 'no game has been dealt yet');
    return this.attempt;
  }

  /** Puts a round on a table and goes there. An unfinished round on that table is displaced. */
  seat(slotId: string, attempt: Attempt, reason: StartReason): void {
    const { options, slots } = this.#deps;
    const waiting = slotId === this.slotId ? undefined : slots.get(slotId);
    const page = reason === 'new' ? options.pageKey : (waiting?.page ?? '');
    if (waiting?.round.stage === 'finishing') this.resume(waiting);
    this.#finishAtOnce();
    if (this.#slot?.id !== slotId) this.#goTo(new OpenSlot(this.#deps, slotId, attempt, page));
    else {
      // The round that is displaced here is then the last thing left.
      if (this.#slot.attempt.isInProgress) this.#leftId = undefined;
      this.#slot.replace(attempt);
    }
    this.#slot!.save();
    this.#begin(reason);
  }

  /** Goes to a saved table, just as it was. False when its game does not replay. */
  resume(saved: SavedSlot): boolean {
    return this.#open(saved, 'resume', () => {});
  }

  /** Goes back to the unfinished game of a table, past a deal there that never got a move. */
  returnTo(saved: SavedSlot, reason: StartReason = 'resume'): boolean {
    return this.#open(saved, reason, (slot) => {
      if (slot.attempt.isInProgress || !slot.hasReplaced) return;
      slot.bringBack();
      slot.save();
    });
  }

  /** Leaves a table an undo away, as if the element had just been on it. */
  noteLeft(slotId: string | undefined): void {
    this.#leftId = slotId;
  }

  /** Catches up with what another tab has done on this table. */
  follow(): void {
    const before = this.attempt;
    if (!this.#slot?.follow()) return this.#commit();
    // A game of this tab's that the other did not know of has been given a table of its own.
    const refuge = before !== this.attempt && this.#deps.slots.holding(before!.id);
    this.#leftId = refuge ? refuge.id : undefined;
    this.#begin('resume', { isSilent: true });
  }

  /** The storage key has changed. */
  moveToNewStore({ takesGame }: { takesGame: boolean }): void {
    this.#slot?.forgetSaved();
    if (!takesGame) return;
    if (this.#slot && this.#deps.slots.get(this.#slot.id)) this.follow();
    else this.#slot?.save();
  }

  /** The player's move. False when a listener refused it, or changed the game itself. */
  playMove(move: string, { joinsLastStep } = { joinsLastStep: false }): boolean {
    const attempt = this.requireAttempt();
    const { game } = attempt;
    const next = game.play(move);
    const isAllowed = this.#deps.allows({ ...detailOf(attempt), move: next.lastMove! });
    if (!isAllowed || this.attempt !== attempt || attempt.game !== game) return false;
    this.#advance(next, { auto: false, joinsLastStep });
    this.#commit();
    return true;
  }

  playAutomatic(move: string, { joinsLastStep }: { joinsLastStep: boolean }): void {
    this.#advance(this.game!.play(move), { auto: true, joinsLastStep });
    this.#commit();
  }

  /** One step back, or back to `moveCount`. With no step left, the game that was left comes back. */
  undo(moveCount?: number): boolean {
    const slot = this.#slot;
    if (!slot || !this.canUndo) return false;
    const { attempt } = slot;
    if (attempt.canUndo) {
      const { game } = attempt;
      const reason = moveCount === undefined ? 'undo' : 'rewind';
      conclude(this.#deps, this.#slot!, game, 'undo', { moves: attempt.undo(moveCount), reason });
      this.#commit();
    } else if (this.#left) {
      this.returnTo(this.#left, 'undo');
    } else {
      slot.bringBack();
      slot.save();
      this.#begin('undo');
    }
    return true;
  }

  redo(): boolean {
    const { attempt } = this;
    if (!attempt?.canRedo) return false;
    const { game } = attempt;
    conclude(this.#deps, this.#slot!, game, 'redo', { moves: attempt.redo() });
    this.#commit();
    return true;
  }

  setPaused(wanted: boolean): void {
    const slot = this.#slot;
    const isPaused = wanted && !slot?.attempt.isWon;
    if (slot && isPaused !== slot.isPaused) {
      slot.setPaused(isPaused);
      slot.saveLesserChange();
    }
    this.#commit();
  }

  /** The clock runs only while the table can be seen. */
  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (this.attempt?.isInProgress) this.#commit();
  }

  /** While other cards are on show, or none. Unlike a pause, it is neither saved nor told to the page. */
  holdClock(holder: object, isHeld: boolean): void {
    this.#clockHolders[isHeld ? 'add' : 'delete'](holder);
    this.#alignClock();
  }

  /** Saved, so that a game that is cut short while it finishes is still won. */
  setFinishing(isFinishing: boolean): void {
    const attempt = this.requireAttempt();
    if (isFinishing === attempt.isFinishing) return;
    attempt.setFinishing(isFinishing);
    this.#slot!.saveLesserChange();
  }

  countHint(): void {
    this.requireAttempt().countHint();
    this.#slot!.saveLesserChange();
  }

  noteWinSeen(): void {
    this.requireAttempt().noteWinSeen();
    this.#slot!.saveLesserChange();
  }

  get #left(): SavedSlot | undefined {
    const { slots } = this.#deps;
    const left = this.#leftId !== this.slotId && slots.all.find(({ id }) => id === this.#leftId);
    return left && unfinishedIn(left).length ? left : undefined;
  }

  #open(saved: SavedSlot, reason: StartReason, prepare: (slot: OpenSlot) => void): boolean {
    this.#finishAtOnce();
    const slot = OpenSlot.from(this.#deps, saved);
    if (!slot) return false;
    this.#goTo(slot);
    if (reason === 'undo') this.#leftId = undefined;
    prepare(slot);
    this.#deps.statistics.catchUpWith(slot.attempt);
    this.#begin(reason);
    this.#finishAtOnce();
    return true;
  }

  #goTo(slot: OpenSlot): void {
    const left = this.#slot;
    if (left?.attempt.stopClock()) left.saveClock();
    if (left?.hasUnfinished) this.#leftId = left.id;
    this.#slot = slot;
  }

  #begin(reason: StartReason, notes?: Notes): void {
    const { notifier } = this.#deps;
    const left = this.#begun;
    const previous = left && left.id !== this.attempt!.id ? detailOf(left) : null;
    this.#begun = this.attempt!;
    this.#firstDeal ??= this.#begun.game.deal;
    notifier.post({ ...eventAbout(this.attempt!, 'start', { reason, previous }), ...notes });
    this.#commit();
  }

  /** A game that is finishing is won, whatever cuts it short. */
  #finishAtOnce(): void {
    const { variant } = this.#deps;
    const { attempt } = this;
    if (!attempt?.isFinishing) return;
    for (
      let move = variant.finishingMove?.(attempt.game);
      move;
      move = variant.finishingMove?.(attempt.game)
    ) {
      this.#advance(attempt.game.play(move), { auto: true, joinsLastStep: true }, { isSilent: true });
    }
    this.#commit();
  }

  #advance(next: CardGame, how: { auto: boolean; joinsLastStep: boolean }, notes?: Notes): void {
    this.#leftId = undefined;
    advance(this.#deps, this.#slot!, next, how, notes);
  }

  /** Ends every change. */
  #commit(): void {
    this.#alignClock();
    this.#deps.notifier.changed();
  }

  #alignClock(): void {
    const { attempt } = this;
    const isAtPlay = this.#isShown && !this.isPaused && !this.#clockHolders.size;
    if (attempt?.isInProgress && isAtPlay) attempt.startClock(this.#deps.ticked);
    else if (attempt?.stopClock()) this.#slot!.saveClock();
  }
}

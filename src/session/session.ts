import { KlondikeError } from '../core/errors.js';
import type { CardGame } from '../core/game.js';
import type { Attempt } from './attempt.js';
import { finishingMoveIn } from './challenge.js';
import { detailOf, eventAbout, type Notes, type StartReason } from './events.js';
import type { Host } from './host.js';
import type { Model } from './model.js';
import { OpenSlot } from './open-slot.js';
import { recordMove, recordStep } from './steps.js';
import { isUnfinished, type SavedSlot } from './storage/format.js';

interface Dependencies
  extends Pick<Model, 'variant' | 'options' | 'store' | 'statistics' | 'notifier'>, Pick<Host, 'allows'> {
  /** Called for each second on the clock. */
  readonly onTick: () => void;
}

/** The game on the table. Every move goes through here, whoever makes it. */
export class Session {
  readonly #deps: Dependencies;
  #slot: OpenSlot | undefined;
  readonly #openedIds = new Set<string>();
  #isShown = false;
  readonly #clockHolders = new Set<object>();
  /** The attempt of the last `start` event. The next one reports it as `previous`. */
  #lastStarted: Attempt | undefined;
  #firstDeal: string | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get slotId(): string | undefined {
    return this.#slot?.id;
  }

  /** The open slot, for the callers that deal with storage. */
  get slot(): OpenSlot | undefined {
    return this.#slot;
  }

  get attempt(): Attempt | null {
    return this.#slot?.attempt ?? null;
  }

  get game(): CardGame | null {
    return this.attempt?.game ?? null;
  }

  /** The rules of the game on the table, or else of the next deal. */
  get rules(): object {
    return this.game?.rules ?? this.#deps.options.rules;
  }

  /** Whether the cards on the table are the first that this element dealt. */
  get hasFirstCards(): boolean {
    return this.game?.deal === this.#firstDeal;
  }

  get isPaused(): boolean {
    return !!this.#slot?.isPaused;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  get canUndo(): boolean {
    return !!this.#slot && (this.#slot.attempt.canUndo || this.#slot.replaced.length > 0);
  }

  get canRedo(): boolean {
    return !!this.attempt?.canRedo;
  }

  requireAttempt(): Attempt {
    if (!this.attempt) throw new KlondikeError('no-game', 'no game has been dealt yet');
    return this.attempt;
  }

  hasOpened(slotId: string): boolean {
    return this.#openedIds.has(slotId);
  }

  /** Puts an attempt in a slot and opens that slot. Undo can bring back a game that the attempt replaces. */
  start(slotId: string, attempt: Attempt, reason: StartReason): void {
    const { options, store } = this.#deps;
    const saved = slotId === this.slotId ? undefined : store.slots.get(slotId);
    if (saved?.round.stage === 'finishing') this.resume(saved);
    this.finishAtOnce();

    if (reason === 'load') attempt.isReplay = !attempt.isWon && store.results.resultOf(attempt.id) === 'won';
    else {
      const earlier = [this.attempt?.toSaved(), ...(this.#slot?.replaced ?? []), saved?.round];
      for (const other of earlier)
        if (other?.record.deal === attempt.game.deal) attempt.inheritHints(other.record.hintsUsed);
    }

    const page = reason === 'new' ? options.pageKey : (saved?.page ?? '');
    if (this.#slot?.id === slotId) this.#slot.replace(attempt);
    else this.#open(new OpenSlot(this.#deps, slotId, attempt, page));
    this.#slot!.save();
    this.#announce(reason);
  }

  restart(): void {
    this.start(this.slotId!, this.requireAttempt().restarted(), 'restart');
  }

  /** Opens a saved slot. Returns false if its game cannot be replayed. */
  resume(saved: SavedSlot): boolean {
    const { store, statistics } = this.#deps;
    const latest = store.slots.get(saved.id);
    if (latest && saved.id === this.slotId) {
      this.follow();
      return true;
    }
    this.finishAtOnce();
    const slot = OpenSlot.from(this.#deps, latest ?? saved);
    if (!slot) return false;
    // A player who comes from another slot wants the unfinished game, not a deal that never got a move.
    if (this.#slot && !slot.attempt.isInProgress && slot.replaced.some(isUnfinished)) slot.bringBack();
    this.#open(slot);
    statistics.countIfEnded(slot.attempt);
    // Earlier releases did not mark a dead end.
    if (slot.attempt.isDeadEnd && !saved.round.isDeadEnd) slot.saveMinorChange();
    this.#announce('resume');
    this.finishAtOnce();
    return true;
  }

  /** Catches up with what another tab or device has done in the open slot. */
  follow(): void {
    if (this.#slot?.follow()) this.#announce('resume', { isSilent: true });
    else this.#commit();
  }

  /** A game that is finishing by itself is won, whatever interrupts it. */
  finishAtOnce(): void {
    if (this.#playFinish()) this.#commit();
  }

  /** Saves the game and takes it off the table. The caller ends the change. */
  close(): void {
    this.#playFinish();
    this.#slot?.stopClock();
    this.#slot = undefined;
    this.#lastStarted = undefined;
    this.#openedIds.clear();
  }

  /** The storage key has been set or removed, and the game on the table moves with it. */
  moveToNewStore(): void {
    const slot = this.#slot;
    if (!slot) return;
    slot.forgetSaved();
    if (this.#deps.store.slots.get(slot.id)) this.follow();
    else if (!slot.erasedIn) slot.save();
  }

  /** Plays the player's move. Returns false if a listener refused it or changed the game itself. */
  playMove(move: string, { joinsLastStep } = { joinsLastStep: false }): boolean {
    const attempt = this.requireAttempt();
    const { game } = attempt;
    const next = game.play(move);
    const isAllowed = this.#deps.allows({ ...detailOf(attempt), move: next.lastMove! });
    if (!isAllowed || this.attempt !== attempt || attempt.game !== game) return false;
    recordMove(this.#deps, this.#slot!, next, { auto: false, joinsLastStep });
    this.#commit();
    return true;
  }

  playAutomatic(move: string, { joinsLastStep }: { joinsLastStep: boolean }): void {
    recordMove(this.#deps, this.#slot!, this.game!.play(move), { auto: true, joinsLastStep });
    this.#commit();
  }

  /** Goes back one step, or to `moveCount`. With no step left, it brings back the game that was replaced. */
  undo(moveCount?: number): boolean {
    const slot = this.#slot;
    if (!slot || !this.canUndo) return false;
    const { attempt } = slot;
    if (attempt.canUndo) {
      const { game } = attempt;
      const reason = moveCount === undefined ? 'undo' : 'rewind';
      recordStep(this.#deps, slot, game, 'undo', { moves: attempt.undo(moveCount), reason });
      this.#commit();
    } else {
      slot.bringBack();
      this.#announce('undo');
    }
    return true;
  }

  redo(): boolean {
    const { attempt } = this;
    if (!attempt?.canRedo) return false;
    const { game } = attempt;
    recordStep(this.#deps, this.#slot!, game, 'redo', { moves: attempt.redo() });
    this.#commit();
    return true;
  }

  setPaused(wanted: boolean): void {
    const slot = this.#slot;
    const isPaused = wanted && !slot?.attempt.isWon;
    if (slot && isPaused !== slot.isPaused) {
      slot.isPaused = isPaused;
      slot.saveMinorChange();
    }
    this.#commit();
  }

  /** The clock runs only while the table can be seen. */
  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (this.attempt?.isInProgress) this.#commit();
  }

  /** Stops the clock while the player's cards are not shown. Unlike a pause, this is not saved or reported. */
  holdClock(holder: object, isHeld: boolean): void {
    this.#clockHolders[isHeld ? 'add' : 'delete'](holder);
    this.#updateClock();
  }

  /** This is saved, so that a game that is interrupted while it finishes is still won. */
  setFinishing(isFinishing: boolean): void {
    const slot = this.#slot;
    if (!slot || isFinishing === slot.attempt.isFinishing) return;
    slot.attempt.setFinishing(isFinishing);
    slot.saveMinorChange();
  }

  countHint(): void {
    this.requireAttempt().countHint();
    this.#slot!.saveMinorChange();
  }

  noteWinSeen(): void {
    this.requireAttempt().noteWinSeen();
    this.#slot!.saveMinorChange();
  }

  #open(slot: OpenSlot): void {
    this.#slot?.stopClock();
    this.#slot = slot;
    this.#openedIds.add(slot.id);
  }

  /** Posts the `start` event. */
  #announce(reason: StartReason, notes?: Notes): void {
    const attempt = this.requireAttempt();
    const last = this.#lastStarted;
    const previous = last && last.id !== attempt.id ? detailOf(last) : null;
    this.#lastStarted = attempt;
    this.#firstDeal ??= attempt.game.deal;
    if (!notes?.isSilent) this.#deps.statistics.countDeadEndsBefore(attempt);
    this.#deps.notifier.post({ ...eventAbout(attempt, 'start', { reason, previous }), ...notes });
    this.#commit();
  }

  /** Returns false unless the game was finishing. */
  #playFinish(): boolean {
    const slot = this.#slot;
    if (!slot?.attempt.isFinishing) return false;
    const nextMove = () => finishingMoveIn(this.#deps.variant, slot.attempt);
    for (let move = nextMove(); move; move = nextMove()) {
      const how = { auto: true, joinsLastStep: true };
      recordMove(this.#deps, slot, slot.attempt.game.play(move), how, { isSilent: true });
    }
    return true;
  }

  #commit(): void {
    this.#updateClock();
    this.#deps.notifier.changed();
  }

  #updateClock(): void {
    const slot = this.#slot;
    const canPlay = this.#isShown && !this.isPaused && !this.#clockHolders.size;
    if (canPlay && slot?.attempt.isInProgress && !slot.attempt.isDeadEnd) slot.startClock(this.#deps.onTick);
    else slot?.stopClock();
  }
}

import { KlondikeError } from '../core/errors.js';
import type { CardGame } from '../core/game.js';
import { effectOfLastMove, type Effect } from '../core/piles.js';
import type { Variant } from '../variant.js';
import {
  detailOf,
  eventAbout,
  type Additions,
  type Details,
  type Notifier,
  type StartReason,
} from './events.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import type { Statistics } from './statistics/statistics.js';
import type { SavedTable } from './storage/format.js';
import type { Store } from './storage/store.js';
import { pageKey } from './terms.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Store;
  readonly statistics: Statistics;
  readonly notifier: Notifier;
  /** Asks the page whether the player may make a move. */
  readonly allows: (detail: Details['beforemove']) => boolean;
  /** Another second is on the clock. */
  readonly ticked: () => void;
}

/** A round that was loaded and left without a move keeps the one that it displaced within reach. */
const MOST_DISPLACED = 2;

/** The round on the table, the displaced one, and the pause. Every move, whoever makes it, comes through here. */
export class Session {
  readonly #needs: Needs;
  #round: Round | null = null;
  /** Rounds that were left unwon, latest first. Undo brings them back until their successor gets a move. */
  #displaced: Round[] = [];
  #isPaused = false;
  #isShown = false;
  /** The page key to save the clock under. Unset while the game on the table is another tab's doing. */
  #savedUnder: string | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get round(): Round | null {
    return this.#round;
  }

  get game(): CardGame | null {
    return this.#round?.game ?? null;
  }

  /** The round that undo would bring back. */
  get displaced(): Round | undefined {
    return this.#displaced[0];
  }

  /** Those of the game on the table, or else of the next deal. */
  get rules(): object {
    const { options } = this.#needs;
    return this.game?.rules ?? options.rules;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get canUndo(): boolean {
    return !!this.#round && (this.#round.canUndo || !!this.displaced);
  }

  get canRedo(): boolean {
    return !!this.#round?.canRedo;
  }

  needRound(): Round {
    if (!this.#round) throw new KlondikeError('no-game', 'no game has been dealt yet');
    return this.#round;
  }

  /** Puts a round on the table, and displaces the one that was there. */
  seat(round: Round, reason: Exclude<StartReason, 'resume' | 'undo'>): void {
    this.#replace(round, [this.#round, ...this.#displaced]);
    this.save();
    this.#begin(reason);
  }

  /** Takes up this page's stored table. */
  resume(table: SavedTable): void {
    const [round, displaced] = this.#roundsOf(table);
    this.#replace(round, [this.#round, displaced]);
    this.#savedUnder = table.page;
    this.#begin('resume');
  }

  /** Follows another tab. The round that is here is displaced only if that has neither kept it nor ended it. */
  adopt(table: SavedTable): void {
    const { statistics } = this.#needs;
    const [round, displaced] = this.#roundsOf(table);
    const own = this.#round;
    const isUnaccounted = own && own.id !== displaced?.id && statistics.isOpen(own);
    this.#replace(round, [isUnaccounted ? own : null, displaced]);
    this.#begin('resume');
  }

  /** Leaves the unfinished game of a stored table an undo away. */
  keepWithinReach(table: SavedTable): void {
    this.#displaced = this.#roundsOf(table).filter(isWorthKeeping).slice(0, 1);
  }

  /** The player's move. False when a listener refused it, or changed the game itself. */
  playMove(move: string): boolean {
    const round = this.needRound();
    const { game } = round;
    const next = game.play(move);
    const isAllowed = this.#needs.allows({ ...detailOf(round), move: next.lastMove! });
    if (!isAllowed || this.#round !== round || round.game !== game) return false;
    this.#advance(next, { auto: false, joinsLastStep: false });
    return true;
  }

  playAutomatic(move: string, { joinsLastStep }: { joinsLastStep: boolean }): void {
    this.#advance(this.game!.play(move), { auto: true, joinsLastStep });
  }

  /** One step back, or back to `moveCount`. With no step left, the displaced round comes back. */
  undo(moveCount?: number): boolean {
    const round = this.#round;
    if (!round || !this.canUndo) return false;
    if (round.canUndo) {
      const { game } = round;
      const moves = round.undo(moveCount);
      this.#conclude(game, 'undo', { moves });
    } else {
      this.#replace(this.#displaced[0], this.#displaced);
      this.save();
      this.#begin('undo');
    }
    return true;
  }

  redo(): boolean {
    const round = this.#round;
    if (!round?.canRedo) return false;
    const { game } = round;
    const moves = round.redo();
    this.#conclude(game, 'redo', { moves });
    return true;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused && !!this.#round && !this.#round.isWon;
    this.#commit();
  }

  /** The clock runs only while the table can be seen. */
  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (this.#round?.isInProgress) this.#commit();
  }

  countHint(): void {
    this.needRound().countHint();
    this.save();
  }

  save(page = pageKey(this.#needs.variant, this.#needs.options.page)): void {
    const { store } = this.#needs;
    if (!this.#round || !store.isOpen) return;
    store.saveTable({ page, round: this.#round.toSaved(), displaced: this.displaced?.toSaved() ?? null });
    this.#savedUnder = page;
  }

  #roundsOf({ round, displaced }: SavedTable): [Round, Round | null] {
    const { variant } = this.#needs;
    return [Round.fromSaved(variant, round), displaced && Round.fromSaved(variant, displaced)];
  }

  /** `left` are the rounds that may be worth coming back to, latest first. */
  #replace(round: Round, left: readonly (Round | null)[]): void {
    this.#round?.stopClock();
    this.#displaced = left
      .filter(isWorthKeeping)
      .filter(({ id }) => id !== round.id)
      .slice(0, MOST_DISPLACED);
    this.#round = round;
    this.#savedUnder = undefined;
  }

  #begin(reason: StartReason): void {
    const { notifier } = this.#needs;
    this.#isPaused = false;
    notifier.post(eventAbout(this.#round!, 'start', { reason }));
    this.#commit();
  }

  #advance(next: CardGame, { auto, joinsLastStep }: { auto: boolean; joinsLastStep: boolean }): void {
    const { variant, statistics } = this.#needs;
    const round = this.#round!;
    const { game } = round;
    round.advance(next, { joinsLastStep });
    for (const left of this.#displaced.splice(0)) statistics.countLoss(left);

    const effect = effectOfLastMove(variant, next);
    const cards = effect.moved.flatMap(({ face }) => face ?? []);
    const more = { move: next.lastMove!, cards, flipped: effect.turnedUp[0] ?? null, auto };
    this.#conclude(game, 'move', more, effect);
  }

  /** Counts and saves a round whose game has changed, and tells of it and of the end that it may be. */
  #conclude<Name extends 'move' | 'undo' | 'redo'>(
    before: CardGame,
    name: Name,
    more: Additions[Name],
    effect?: Effect,
  ): void {
    const { statistics, notifier } = this.#needs;
    const round = this.#round!;
    this.#isPaused = false;
    if (round.isWon) round.stopClock();
    else statistics.countOpen(round);
    const isNewWin = round.isWon && statistics.countWin(round);
    this.save();

    notifier.post({ ...eventAbout(round, name, more), effect });
    if (isNewWin) {
      const record = round.toRecord();
      const { undosUsed, hintsUsed } = record;
      notifier.post(eventAbout(round, 'win', { undosUsed, hintsUsed, record }));
    }
    const isNewLoss = name !== 'undo' && round.game.status === 'lost' && before.status !== 'lost';
    if (isNewLoss) notifier.post(eventAbout(round, 'lose', {}));
    this.#commit();
  }

  /** Ends every change: brings the clock into line, and says so. */
  #commit(): void {
    const { notifier, ticked } = this.#needs;
    const round = this.#round;
    if (round?.isInProgress && this.#isShown && !this.#isPaused) round.startClock(ticked);
    else if (round?.stopClock() && this.#savedUnder) this.save(this.#savedUnder);
    notifier.changed();
  }
}

function isWorthKeeping(round: Round | null): round is Round {
  return !!round?.isInProgress;
}

import { KlondikeError } from '../core/errors.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import { detailOf, eventAbout, type Details, type Notes, type Notifier, type StartReason } from './events.js';
import { OpenTable } from './open-table.js';
import type { Options } from './options.js';
import type { Round } from './round.js';
import type { Statistics } from './statistics/statistics.js';
import { advance, conclude } from './steps.js';
import { unfinishedOn, type SavedTable } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly tables: SavedTables;
  readonly statistics: Statistics;
  readonly notifier: Notifier;
  /** Asks the page whether the player may make a move. */
  readonly allows: (detail: Details['beforemove']) => boolean;
  /** Another second is on the clock. */
  readonly ticked: () => void;
}

/** The table that the element is on, and the one that it left. Every move, whoever makes it, comes through here. */
export class Session {
  readonly #needs: Needs;
  #table: OpenTable | undefined;
  /** Undo goes back to this table until a move is made on the open one. */
  #leftId: string | undefined;
  #isShown = false;
  readonly #clockHolders = new Set<object>();
  /** The round of the last `start`, which is the next one's `previous`. */
  #begun: Round | undefined;
  #firstDeal: string | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get tableId(): string | undefined {
    return this.#table?.id;
  }

  /** What it takes to come back here after a reload. */
  get whereabouts(): { leftId: string | undefined; unmoved: SavedTable | undefined } {
    return { leftId: this.#leftId, unmoved: this.#table?.unmoved };
  }

  get round(): Round | null {
    return this.#table?.round ?? null;
  }

  get game(): CardGame | null {
    return this.round?.game ?? null;
  }

  /** Those of the game on the table, or else of the next deal. */
  get rules(): object {
    const { options } = this.#needs;
    return this.game?.rules ?? options.rules;
  }

  /** The cards on the table are the first that this element had. */
  get isFirstDealt(): boolean {
    return this.game?.deal === this.#firstDeal;
  }

  get isPaused(): boolean {
    return !!this.#table?.isPaused;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  get canUndo(): boolean {
    return !!this.round && (this.round.canUndo || this.#table!.hasDisplaced || !!this.#left);
  }

  get canRedo(): boolean {
    return !!this.round?.canRedo;
  }

  needRound(): Round {
    if (!this.round) throw new KlondikeError('no-game', 'no game has been dealt yet');
    return this.round;
  }

  /** Puts a round on a table and goes there. An unfinished round on that table is displaced. */
  seat(tableId: string, round: Round, reason: StartReason): void {
    const { options, tables } = this.#needs;
    const waiting = tableId === this.tableId ? undefined : tables.get(tableId);
    const page = reason === 'new' ? options.pageKey : (waiting?.page ?? '');
    if (waiting?.round.stage === 'finishing') this.resume(waiting);
    this.#finishAtOnce();
    if (this.#table?.id !== tableId) this.#goTo(new OpenTable(this.#needs, tableId, round, page));
    else {
      // The round that is displaced here is then the last thing left.
      if (this.#table.round.isInProgress) this.#leftId = undefined;
      this.#table.replace(round);
    }
    this.#table!.save();
    this.#begin(reason);
  }

  /** Goes to a saved table, just as it was. False when its game does not replay. */
  resume(saved: SavedTable): boolean {
    return this.#open(saved, 'resume', () => {});
  }

  /** Goes back to the unfinished game of a table, past a deal there that never got a move. */
  returnTo(saved: SavedTable, reason: StartReason = 'resume'): boolean {
    return this.#open(saved, reason, (table) => {
      if (table.round.isInProgress || !table.hasDisplaced) return;
      table.bringBack();
      table.save();
    });
  }

  /** Leaves a table an undo away, as if the element had just been on it. */
  noteLeft(tableId: string | undefined): void {
    this.#leftId = tableId;
  }

  /** Catches up with what another tab has done on this table. */
  follow(): void {
    const before = this.round;
    if (!this.#table?.follow()) return this.#commit();
    // A game of this tab's that the other did not know of has been given a table of its own.
    const refuge = before !== this.round && this.#needs.tables.holding(before!.id);
    this.#leftId = refuge ? refuge.id : undefined;
    this.#begin('resume', { isSilent: true });
  }

  /** The storage key has changed. */
  moveToNewStore({ takesGame }: { takesGame: boolean }): void {
    this.#table?.forgetSaved();
    if (!takesGame) return;
    if (this.#table && this.#needs.tables.get(this.#table.id)) this.follow();
    else this.#table?.save();
  }

  /** The player's move. False when a listener refused it, or changed the game itself. */
  playMove(move: string, { joinsLastStep } = { joinsLastStep: false }): boolean {
    const round = this.needRound();
    const { game } = round;
    const next = game.play(move);
    const isAllowed = this.#needs.allows({ ...detailOf(round), move: next.lastMove! });
    if (!isAllowed || this.round !== round || round.game !== game) return false;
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
    const table = this.#table;
    if (!table || !this.canUndo) return false;
    const { round } = table;
    if (round.canUndo) {
      const { game } = round;
      const reason = moveCount === undefined ? 'undo' : 'rewind';
      conclude(this.#needs, this.#table!, game, 'undo', { moves: round.undo(moveCount), reason });
      this.#commit();
    } else if (this.#left) {
      this.returnTo(this.#left, 'undo');
    } else {
      table.bringBack();
      table.save();
      this.#begin('undo');
    }
    return true;
  }

  redo(): boolean {
    const { round } = this;
    if (!round?.canRedo) return false;
    const { game } = round;
    conclude(this.#needs, this.#table!, game, 'redo', { moves: round.redo() });
    this.#commit();
    return true;
  }

  setPaused(wanted: boolean): void {
    const table = this.#table;
    const isPaused = wanted && !table?.round.isWon;
    if (table && isPaused !== table.isPaused) {
      table.setPaused(isPaused);
      table.saveLesserChange();
    }
    this.#commit();
  }

  /** The clock runs only while the table can be seen. */
  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (this.round?.isInProgress) this.#commit();
  }

  /** While other cards are on show, or none. Unlike a pause, it is neither saved nor told to the page. */
  holdClock(holder: object, isHeld: boolean): void {
    this.#clockHolders[isHeld ? 'add' : 'delete'](holder);
    this.#alignClock();
  }

  /** Saved, so that a game that is cut short while it finishes is still won. */
  setFinishing(isFinishing: boolean): void {
    const round = this.needRound();
    if (isFinishing === round.isFinishing) return;
    round.setFinishing(isFinishing);
    this.#table!.saveLesserChange();
  }

  countHint(): void {
    this.needRound().countHint();
    this.#table!.saveLesserChange();
  }

  noteWinSeen(): void {
    this.needRound().noteWinSeen();
    this.#table!.saveLesserChange();
  }

  get #left(): SavedTable | undefined {
    const { tables } = this.#needs;
    const left = this.#leftId !== this.tableId && tables.all.find(({ id }) => id === this.#leftId);
    return left && unfinishedOn(left).length ? left : undefined;
  }

  #open(saved: SavedTable, reason: StartReason, prepare: (table: OpenTable) => void): boolean {
    this.#finishAtOnce();
    const table = OpenTable.from(this.#needs, saved);
    if (!table) return false;
    this.#goTo(table);
    if (reason === 'undo') this.#leftId = undefined;
    prepare(table);
    this.#needs.statistics.catchUpWith(table.round);
    this.#begin(reason);
    this.#finishAtOnce();
    return true;
  }

  #goTo(table: OpenTable): void {
    const left = this.#table;
    if (left?.round.stopClock()) left.saveClock();
    if (left?.hasUnfinished) this.#leftId = left.id;
    this.#table = table;
  }

  #begin(reason: StartReason, notes?: Notes): void {
    const { notifier } = this.#needs;
    const left = this.#begun;
    const previous = left && left.id !== this.round!.id ? detailOf(left) : null;
    this.#begun = this.round!;
    this.#firstDeal ??= this.#begun.game.deal;
    notifier.post({ ...eventAbout(this.round!, 'start', { reason, previous }), ...notes });
    this.#commit();
  }

  /** A game that is finishing is won, whatever cuts it short. */
  #finishAtOnce(): void {
    const { variant } = this.#needs;
    const { round } = this;
    if (!round?.isFinishing) return;
    for (let move = variant.finishingMove?.(round.game); move; move = variant.finishingMove?.(round.game)) {
      this.#advance(round.game.play(move), { auto: true, joinsLastStep: true }, { isSilent: true });
    }
    this.#commit();
  }

  #advance(next: CardGame, how: { auto: boolean; joinsLastStep: boolean }, notes?: Notes): void {
    this.#leftId = undefined;
    advance(this.#needs, this.#table!, next, how, notes);
  }

  /** Ends every change. */
  #commit(): void {
    this.#alignClock();
    this.#needs.notifier.changed();
  }

  #alignClock(): void {
    const { round } = this;
    const isAtPlay = this.#isShown && !this.isPaused && !this.#clockHolders.size;
    if (round?.isInProgress && isAtPlay) round.startClock(this.#needs.ticked);
    else if (round?.stopClock()) this.#table!.saveClock();
  }
}

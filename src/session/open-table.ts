import type { Engine } from '../core/engine.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import { unfinishedOn, type SavedRound, type SavedTable } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';

interface Needs {
  readonly variant: Engine;
  readonly options: Options;
  readonly tables: SavedTables;
}

/** A round that was loaded and left without a move keeps the one that it displaced within reach. */
const MOST_DISPLACED = 2;

/** The one of the visitor's tables that the element is on: its round, those it displaced, and its pause. */
export class OpenTable {
  readonly id: string;

  readonly #needs: Needs;
  readonly #page: string;
  #round: Round;
  /** Rounds that were replaced unwon, latest first. Undo brings them back until their successor gets a move. */
  #displaced: readonly SavedRound[];
  #isPaused = false;
  /** As it was last saved or followed. The stamp is 0 while it is not worth a place in the store. */
  #saved: SavedTable | undefined;

  /** Puts a round on a table, in place of what the store has there. `page` is as in `SavedTable`. */
  constructor(needs: Needs, id: string, round: Round, page: string) {
    const stored = needs.tables.get(id);
    this.#needs = needs;
    this.id = id;
    this.#page = page;
    this.#round = round;
    this.#displaced = this.#keepable(stored ? unfinishedOn(stored) : []);
  }

  /** Undefined when its game does not replay. */
  static from(needs: Needs, saved: SavedTable): OpenTable | undefined {
    const round = revive(needs, saved.id, saved.round);
    const table = round && new OpenTable(needs, saved.id, round, saved.page ?? needs.options.pageKey);
    if (table) table.#take(saved);
    return table;
  }

  get round(): Round {
    return this.#round;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get hasDisplaced(): boolean {
    return this.#displaced.length > 0;
  }

  get hasUnfinished(): boolean {
    return this.#round.isInProgress || this.hasDisplaced;
  }

  /** The table, while it has had no move and so is not in the store. */
  get unmoved(): SavedTable | undefined {
    return this.#saved?.stamp ? undefined : this.#saved;
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
  }

  replace(round: Round): void {
    const left = this.#round;
    left.stopClock();
    this.#round = round;
    this.#displaced = this.#keepable([...(left.isInProgress ? [left.toSaved()] : []), ...this.#displaced]);
    this.#isPaused = false;
  }

  /** Gives up the round on the table for the one that it displaced. */
  bringBack(): void {
    const [latest, ...others] = this.#displaced;
    this.#round.stopClock();
    this.#round = revive(this.#needs, this.id, latest) ?? this.#round;
    this.#displaced = others;
    this.#isPaused = false;
  }

  /** Ends the displaced rounds, and gives them. */
  takeDisplaced(): Round[] {
    const displaced = this.#displaced;
    this.#displaced = [];
    return displaced.flatMap((saved) => revive(this.#needs, this.id, saved) ?? []);
  }

  /** After a change of the game. */
  save(): void {
    const { tables } = this.#needs;
    const isWorthKeeping = this.#round.isBegun || !!tables.get(this.id);
    this.#saved = this.#snapshot(isWorthKeeping ? tables.nextStamp(this.id) : 0, 0);
    if (isWorthKeeping) tables.merge(this.#saved);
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
    const { tables } = this.#needs;
    if (!tables.get(this.id)) return false;
    const latest = this.#saved ? tables.merge(this.#saved) : tables.get(this.id)!;
    if (latest === this.#saved) return false;
    const before = this.#round;
    const { game } = before;
    try {
      if (before.isSavedIn(latest.round)) before.follow(latest.round);
      else this.#round = Round.fromSaved(this.#needs.variant, latest.round);
    } catch (error) {
      tables.setAside(this.id, (error as Error).message);
      return false;
    }
    if (this.#round !== before) before.stopClock();
    this.#take(latest);
    return this.#round.game !== game;
  }

  /** The store is another one now. What that holds for this table comes first. */
  forgetSaved(): void {
    this.#saved = undefined;
  }

  #take(saved: SavedTable): void {
    this.#saved = saved;
    this.#displaced = saved.displaced;
    this.#isPaused = saved.isPaused;
  }

  #keepable(rounds: readonly SavedRound[]): SavedRound[] {
    return rounds.filter(({ record }) => record.id !== this.#round.id).slice(0, MOST_DISPLACED);
  }

  #saveAgain(revisions: number): void {
    const { tables } = this.#needs;
    const { stamp = 0, revision = 0 } = this.#saved ?? {};
    this.#saved = this.#snapshot(stamp, revision + revisions);
    if (tables.get(this.id)) tables.merge(this.#saved);
  }

  #snapshot(stamp: number, revision: number): SavedTable {
    return {
      id: this.id,
      page: this.#page,
      stamp,
      revision,
      round: this.#round.toSaved(),
      displaced: this.#displaced,
      isPaused: this.#isPaused,
    };
  }
}

function revive({ variant, tables }: Needs, tableId: string, saved: SavedRound): Round | undefined {
  try {
    return Round.fromSaved(variant, saved);
  } catch (error) {
    tables.setAside(tableId, (error as Error).message);
    return undefined;
  }
}

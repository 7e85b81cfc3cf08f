import { rulesKey } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import { dealsByDate, firstDealOf, type DealRequest } from './daily.js';
import type { Dealer } from './dealer.js';
import type { Options } from './options.js';
import type { Round } from './round.js';
import type { Session } from './session.js';
import { unfinishedOn, type SavedTable } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';
import { dealTableId } from './table-ids.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly tables: SavedTables;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Knows which table a deal belongs on, and whether a game is there already. */
export class Seating {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  tableIdOf(round: Round): string {
    return round.day ? dealTableId(round.toRecord()) : this.#needs.options.ownTableId;
  }

  /** The game that a new deal leads back to: that of a daily deal, from any other table. */
  waitingFor(round: Round): SavedTable | undefined {
    const { tables, session } = this.#needs;
    const id = this.tableIdOf(round);
    return round.day && id !== session.tableId ? tables.get(id) : undefined;
  }

  /** Goes to a saved game, or else puts the round on its table. */
  resumeOrSeat(saved: SavedTable | undefined, round: Round, tableId = this.tableIdOf(round)): void {
    if (!this.#resume(saved)) this.#needs.session.seat(tableId, round, 'new');
  }

  /** A deal that the player has asked for. */
  place(round: Round): void {
    this.resumeOrSeat(this.waitingFor(round), round);
  }

  /** The stored game for the page's attributes, or else their deal. */
  resumeFirstDeal(): void {
    const { options, tables, dealer } = this.#needs;
    const request = firstDealOf(options);
    if (this.#isDaily(request) ? this.resumeDaily(request) : this.#resume(tables.get(options.ownTableId)))
      return;
    dealer.deal(request, (round) => this.resumeOrSeat(tables.get(this.tableIdOf(round)), round));
  }

  /** The page's game of a day is found whatever rules the player has chosen since, and with no search. */
  resumeDaily({ day }: DealRequest): boolean {
    const { variant, options, tables } = this.#needs;
    if (!dealsByDate(options.page)) return false;
    // Version 1 did not say which page had dealt a day, so its rules must tell.
    const ownRules = [variant.parseRules(options.page), options.rules].map(rulesKey);
    const isOurs = ({ page, round }: SavedTable) =>
      page === null ? ownRules.includes(rulesKey(round.record.rules)) : page === options.pageKey;
    const played = tables.all.filter((table) => table.round.record.day === day && isOurs(table));
    return this.#resume(played.find((table) => unfinishedOn(table).length) ?? played[0]);
  }

  /** False when there is no game to go to. A page that opens finds a table just as it was. */
  #resume(saved: SavedTable | undefined): boolean {
    const { session, dealer } = this.#needs;
    if (!saved) return false;
    if (saved.id !== session.tableId) return session.round ? session.returnTo(saved) : session.resume(saved);
    dealer.callOff();
    session.follow();
    return true;
  }

  #isDaily({ seed, deal, day }: DealRequest): boolean {
    const { variant, options, dayOf } = this.#needs;
    return !!day || (!deal && !!seed && !!dayOf(variant.start({ ...options.rules, seed })));
  }
}

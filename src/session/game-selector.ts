import { rulesKey, type DealOptions } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import type { Arrival } from './arrival.js';
import { dealsByDate, firstDealOf, todaysDealOf, type DealRequest } from './daily.js';
import type { Dealer } from './dealer.js';
import { changesGame, type GameEvent, type Notifier } from './events.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import type { Session } from './session.js';
import { unfinishedOn, type SavedTable } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';
import type { Store } from './storage/store.js';
import { dealTableId, pageTableId } from './table-ids.js';
import { termsOf } from './terms.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Store;
  readonly tables: SavedTables;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly arrival: Arrival;
  readonly notifier: Notifier;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Decides which game is on which table, and which table the element is on. See docs/saved-games.md. */
export class GameSelector {
  readonly #needs: Needs;
  /** The rules and first deal, and the day, that were last acted on. Unset until start-up. */
  #terms: string | undefined;
  #today: string | undefined;
  #proposal: Round | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The player's new game waits for an answer, since it would replace one that is out of sight. */
  get isAsking(): boolean {
    return !!this.#proposal;
  }

  /** Acts on the page's attributes. Without `deals`, the caller is about to seat a game of its own. */
  configure({ deals } = { deals: true }): void {
    const { options, store, session, arrival, notifier, dayOf } = this.#needs;
    const before = options.page;
    if (!options.applyChanges() && this.#terms) return;
    const { storageKey, urlParam } = options.page;
    const isNewKey = storageKey !== before.storageKey;
    const isNewParam = urlParam !== before.urlParam;
    if (isNewKey) store.open(storageKey, dayOf);
    if (isNewParam) arrival.readAddress();
    const areTermsNew = this.#noteTerms();

    const mayReturn = deals && isNewKey && !session.round?.isBegun;
    if (!(mayReturn && arrival.followBookmark())) {
      if (isNewKey) session.moveToNewStore();
      const isLinked = deals && isNewParam && arrival.followLink();
      if (deals && !isLinked && (areTermsNew || (isNewKey && !session.round))) this.#goToFirstDeal();
      if (isNewKey) this.#leaveLatestAnUndoAway();
    }
    this.followDay();
    notifier.changed();
  }

  /** The player changes a setting or a rule. Before the first move, a rule applies to the same cards. */
  choose(name: string, value: SettingValue): void {
    const { options, session, notifier } = this.#needs;
    const { round } = session;
    options.choose(name, value);
    const areTermsNew = this.#noteTerms();
    if (options.groupOf(name) === 'rules' && areTermsNew && !round?.isBegun) this.#dealAgain(round);
    notifier.changed();
  }

  /** The page's `newGame`. It asks nothing, and does not go back to a daily deal that is won. */
  newGame(request: DealOptions): Promise<void> {
    const { dealer } = this.#needs;
    return dealer.dealOrReject({ ...request, day: null, setupMoves: '' }, (round) => {
      const waiting = this.#otherTableOf(round);
      this.#resumeOrSeat(waiting && unfinishedOn(waiting).length ? waiting : undefined, round);
    });
  }

  /** The player's New game, or a deal of their choice. */
  deal(request: DealRequest = {}): void {
    const { dealer, tables, session, notifier } = this.#needs;
    dealer.deal(request, (round) => {
      const own = round.day || session.tableId === this.#ownId ? undefined : tables.get(this.#ownId);
      const wouldReplace = own && unfinishedOn(own).some(({ stage }) => stage === 'begun');
      if (!wouldReplace) return this.#place(round);
      this.#proposal = round;
      notifier.changed();
    });
  }

  /** `replace` deals the new game after all, and `resume` goes to the one that it would have replaced. */
  answer(answer: 'replace' | 'resume' | 'stay'): void {
    const { notifier } = this.#needs;
    const proposal = this.#proposal;
    this.#proposal = undefined;
    if (proposal && answer === 'replace') this.#place(proposal);
    if (proposal && answer === 'resume') this.returnTo(this.#ownId);
    notifier.changed();
  }

  restart(): void {
    const { session } = this.#needs;
    const { firstGame, day } = session.needRound();
    session.seat(session.tableId!, new Round(firstGame, day), 'restart');
  }

  /** A recorded game goes to the table that already has it, or else to its day's or the page's. */
  load(record: unknown): void {
    const { variant, tables, session, dayOf } = this.#needs;
    // A bad record is refused before anything has changed.
    const round = Round.fromRecord(variant, record);
    this.configure({ deals: false });
    round.markDay(dayOf);
    const home = round.id === session.round?.id ? session.tableId : tables.holding(round.id)?.id;
    session.seat(home ?? this.#tableIdOf(round), round, 'load');
  }

  returnTo(tableId: string): void {
    const { tables, session } = this.#needs;
    const saved = tables.get(tableId);
    if (saved) session.returnTo(saved);
  }

  playToday(): void {
    const request = todaysDealOf(this.#needs.options);
    if (request && !this.#resumeDaily(request)) this.deal(request);
  }

  /** After midnight, a daily deal that nobody has touched gives way to the new day's. */
  followDay(): void {
    const { options, session, notifier } = this.#needs;
    const { page, today } = options;
    if (!this.#terms) return;
    const yesterday = this.#today;
    this.#today = today;
    if (!yesterday || yesterday === today) return;
    const { round } = session;
    if (dealsByDate(page) && !page.day && round?.day === yesterday && !round.isBegun) this.#goToFirstDeal();
    notifier.changed();
  }

  /** Another tab or element has written an item of the storage, or with null may have written any. */
  catchUp(itemName: string | null = null): void {
    const { store, session } = this.#needs;
    if (!store.notice(itemName, session.tableId)) return;
    this.#noteTerms();
    session.follow();
  }

  hear({ name }: GameEvent): void {
    if (changesGame(name)) this.#proposal = undefined;
  }

  get #ownId(): string {
    return pageTableId(this.#needs.options.pageKey);
  }

  #tableIdOf(round: Round): string {
    return round.day ? dealTableId(round.toRecord()) : this.#ownId;
  }

  /** A daily deal's table, if it has a game and the element is elsewhere. */
  #otherTableOf(round: Round): SavedTable | undefined {
    const { tables, session } = this.#needs;
    const id = this.#tableIdOf(round);
    return round.day && id !== session.tableId ? tables.get(id) : undefined;
  }

  #place(round: Round): void {
    this.#resumeOrSeat(this.#otherTableOf(round), round);
  }

  #resumeOrSeat(saved: SavedTable | undefined, round: Round, tableId = this.#tableIdOf(round)): void {
    const { session } = this.#needs;
    if (!saved || !this.#goBackTo(saved)) session.seat(tableId, round, 'new');
  }

  /** A page that opens finds a table just as it was. */
  #goBackTo(saved: SavedTable): boolean {
    const { session } = this.#needs;
    return session.round ? session.returnTo(saved) : session.resume(saved);
  }

  /** Without storage, the page's attributes always deal afresh. */
  #goToFirstDeal(): void {
    const { options, store, tables, session, dealer } = this.#needs;
    const request = firstDealOf(options);
    if (!store.isOpen) return dealer.deal(request, (round) => this.#resumeOrSeat(undefined, round));
    if (this.#resumeDaily(request)) return;
    const own =
      this.#ownId === session.tableId || this.#isDaily(request) ? undefined : tables.get(this.#ownId);
    if (!own || !this.#goBackTo(own)) dealer.deal(request, (round) => this.#place(round));
  }

  #isDaily({ seed, deal, day }: DealRequest): boolean {
    const { variant, options, dayOf } = this.#needs;
    return !!day || (!deal && !!seed && !!dayOf(variant.start({ ...options.rules, seed })));
  }

  /** The page's game of a day is found whatever rules the player has chosen since, and with no search. */
  #resumeDaily({ day }: DealRequest): boolean {
    const { variant, options, tables, session } = this.#needs;
    if (!dealsByDate(options.page)) return false;
    // Version 1 did not say which page had played a day, so its rules must tell.
    const ownRules = [variant.parseRules(options.page), options.rules].map(rulesKey);
    const isOurs = ({ page, round }: SavedTable) =>
      page === null ? ownRules.includes(rulesKey(round.record.rules)) : page === options.pageKey;
    const played = tables.all.filter((table) => table.round.record.day === day && isOurs(table));
    const saved = played.find((table) => unfinishedOn(table).length) ?? played[0];
    return !!saved && saved.id !== session.tableId && this.#goBackTo(saved);
  }

  /** The cards on the table, under the rules now in force. Those of a link stay off the page's own table. */
  #dealAgain(round: Round | null): void {
    const { options, tables, session, dealer } = this.#needs;
    if (!round || round.setupMoves) return dealer.deal(firstDealOf(options), (next) => this.#place(next));
    const { day, game } = round;
    const seed = day && game.seed?.startsWith(day) ? day : game.seed;
    const isOwn = session.tableId === this.#ownId;
    dealer.deal({ ...(seed ? { seed } : { deal: game.deal }), day }, (next) => {
      const id = isOwn ? this.#ownId : dealTableId(next.toRecord());
      this.#resumeOrSeat(id === session.tableId ? undefined : tables.get(id), next, id);
    });
  }

  /** A page whose attributes have changed since the last visit cannot tell which table was its own. */
  #leaveLatestAnUndoAway(): void {
    const { tables, session } = this.#needs;
    if (session.canUndo || (session.tableId && tables.get(session.tableId))) return;
    session.noteLeft(tables.all.find((table) => unfinishedOn(table).length)?.id);
  }

  /** Whether the rules or the first deal have changed since the last call. */
  #noteTerms(): boolean {
    const { variant, options } = this.#needs;
    const before = this.#terms;
    this.#terms = termsOf(variant, options.current);
    return this.#terms !== before;
  }
}

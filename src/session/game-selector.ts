import { parseSeed } from '../core/deal.js';
import type { Difficulty } from '../core/difficulty.js';
import type { DealOptions } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import type { Arrival } from './arrival.js';
import { dealOfDay, dealsByDate, firstDealOf, type DealRequest, type DealWishes } from './daily.js';
import type { Dealer } from './dealer.js';
import { changesGame, type GameEvent, type Notifier } from './events.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import type { Seating } from './seating.js';
import type { Session } from './session.js';
import type { OptionValues } from './shared-options.js';
import { unfinishedOn } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';
import type { Store } from './storage/store.js';
import { dealTableId, isLinkTable } from './table-ids.js';
import { termsOf } from './terms.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Store;
  readonly tables: SavedTables;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly seating: Seating;
  readonly arrival: Arrival;
  readonly notifier: Notifier;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Decides what the page's attributes, its calls and the player's wishes do to the game. See docs/saved-games.md. */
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
    const { options, store, arrival, notifier, dayOf } = this.#needs;
    const { page: before, pageKey } = options;
    if (!options.applyChanges() && this.#terms) return;
    const { storageKey, urlParam } = options.page;
    if (storageKey !== before.storageKey) store.open(storageKey, dayOf);
    if (urlParam !== before.urlParam) arrival.readAddress();
    this.#arrive(before, { deals, isNewPage: options.pageKey !== pageKey });
    this.followDay();
    notifier.changed();
  }

  /**
   * The player changes a setting or a rule. Before the first move, a rule applies to the same cards,
   * and a grade deals others.
   */
  choose(name: string, value: SettingValue): void {
    const { options, session, notifier } = this.#needs;
    const { round } = session;
    options.choose(name, value);
    const areTermsNew = this.#noteTerms();
    const isDue = options.groupOf(name) === 'rules' && areTermsNew && !round?.isBegun;
    const isOwnDeal = session.tableId === options.ownTableId && !round?.setupMoves;
    if (isDue && name !== 'difficulty') this.#dealAgain(round);
    else if (isDue && isOwnDeal) this.deal();
    notifier.changed();
  }

  /** The page's `newGame`. It asks nothing, and does not go back to a daily deal that is won. */
  newGame(asked: DealOptions & DealWishes): Promise<void> {
    const { options, dealer, seating } = this.#needs;
    const { day, seed, deal } = asked;
    const ofDay = day && !deal && !parseSeed(seed) && (dealOfDay(options, day) ?? { seed: day });
    return dealer.dealOrReject({ ...asked, setupMoves: '', ...ofDay }, (round) => {
      const waiting = seating.waitingFor(round);
      seating.resumeOrSeat(waiting && unfinishedOn(waiting).length ? waiting : undefined, round);
    });
  }

  /** The player's New game, or a deal of their choice. */
  deal(request: DealRequest = {}): void {
    const { options, dealer, tables, session, seating, notifier } = this.#needs;
    dealer.deal(request, (round) => {
      const own =
        round.day || session.tableId === options.ownTableId ? undefined : tables.get(options.ownTableId);
      const wouldReplace = own && unfinishedOn(own).some(({ stage }) => stage === 'begun');
      if (!wouldReplace) return seating.place(round);
      this.#proposal = round;
      notifier.changed();
    });
  }

  /** The player's New game at another grade, which then holds for the next ones too. */
  dealAt(difficulty: Difficulty): void {
    const { options } = this.#needs;
    if (difficulty !== options.current.difficulty) options.choose('difficulty', difficulty);
    this.#noteTerms();
    this.deal();
  }

  /** `replace` deals the new game after all, and `resume` goes to the one that it would have replaced. */
  answer(answer: 'replace' | 'resume' | 'stay'): void {
    const { options, seating, notifier } = this.#needs;
    const proposal = this.#proposal;
    this.#proposal = undefined;
    if (proposal && answer === 'replace') seating.place(proposal);
    if (proposal && answer === 'resume') this.returnTo(options.ownTableId);
    notifier.changed();
  }

  restart(): void {
    const { session } = this.#needs;
    const { firstGame, day, grade } = session.needRound();
    session.seat(session.tableId!, new Round(firstGame, day, grade), 'restart');
  }

  /** A recorded game goes to the table that already has it, or else to its day's or the page's. */
  load(record: unknown): void {
    const { variant, tables, session, seating, dayOf } = this.#needs;
    // A bad record is refused before anything has changed.
    const round = Round.fromRecord(variant, record);
    this.configure({ deals: false });
    round.markDay(dayOf);
    const home = round.id === session.round?.id ? session.tableId : tables.holding(round.id)?.id;
    session.seat(home ?? seating.tableIdOf(round), round, 'load');
  }

  returnTo(tableId: string): void {
    const { tables, session } = this.#needs;
    const saved = tables.get(tableId);
    if (saved) session.returnTo(saved);
  }

  /** Resumes a day's game, or deals it. Of a server's deals, only those that were begun can be found again. */
  playDay(day: string): void {
    const { options, tables, session, seating } = this.#needs;
    if (session.round?.day === day || seating.resumeDaily({ day })) return;
    const request = dealOfDay(options, day);
    if (request) return this.deal(request);
    const begun = tables.all.find((table) => unfinishedOn(table).some(({ record }) => record.day === day));
    if (begun) session.returnTo(begun);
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

  /** A new key or link, or a return to the page, comes before the page's own deal. */
  #arrive(before: OptionValues, { deals, isNewPage }: { deals: boolean; isNewPage: boolean }): void {
    const { options, session, arrival } = this.#needs;
    const isNewKey = options.page.storageKey !== before.storageKey;
    const isNewParam = options.page.urlParam !== before.urlParam;
    const areTermsNew = this.#noteTerms();
    if (deals && isNewKey && !session.round?.isBegun && arrival.followBookmark()) return;
    // A game of one key's stays out of another that comes with another deal.
    if (isNewKey) session.moveToNewStore({ takesGame: !(before.storageKey && isNewPage) });
    // The player's rules can come and go with the key or `ui`, and then wait for the next deal as usual.
    const isIdle = !session.round?.isBegun && !isLinkTable(session.tableId);
    const isDue = (areTermsNew && (isNewPage || isIdle)) || (isNewKey && !session.round);
    if (deals && !(isNewParam && arrival.followLink()) && isDue) this.#goToFirstDeal();
    if (isNewKey) this.#leaveLatestAnUndoAway();
  }

  /** Without storage, the page's attributes always deal afresh. */
  #goToFirstDeal(): void {
    const { options, store, dealer, seating } = this.#needs;
    if (store.isOpen) seating.resumeFirstDeal();
    else dealer.deal(firstDealOf(options), (round) => seating.resumeOrSeat(undefined, round));
  }

  /** The cards on the table, under the rules now in force. Those of a link stay off the page's own table. */
  #dealAgain(round: Round | null): void {
    const { options, tables, session, dealer, seating } = this.#needs;
    if (!round || round.setupMoves) return dealer.deal(firstDealOf(options), (next) => seating.place(next));
    const { day, grade, game } = round;
    const seed = day && game.seed?.startsWith(day) ? day : game.seed;
    const isOwn = session.tableId === options.ownTableId;
    dealer.deal({ ...(seed ? { seed } : { deal: game.deal }), day, difficulty: grade }, (next) => {
      const id = isOwn ? options.ownTableId : dealTableId(next.toRecord());
      seating.resumeOrSeat(id === session.tableId ? undefined : tables.get(id), next, id);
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

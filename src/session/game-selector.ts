import { parseSeed } from '../core/deal.js';
import type { DealOptions } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import type { Arrival } from './arrival.js';
import { dealOfDay, dealsByDate, firstDealOf, type DealWishes } from './daily.js';
import type { Dealer } from './dealer.js';
import type { Notifier } from './events.js';
import type { Gate } from './gate.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import { Attempt } from './attempt.js';
import type { Seating } from './seating.js';
import type { Session } from './session.js';
import type { OptionValues } from './shared-options.js';
import { unfinishedIn } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';
import type { Store } from './storage/store.js';
import { dealSlotId, isLinkSlot } from './slot-ids.js';
import { termsOf } from './terms.js';

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Store;
  readonly slots: SavedSlots;
  readonly session: Session;
  readonly gate: Gate;
  readonly dealer: Dealer;
  readonly seating: Seating;
  readonly arrival: Arrival;
  readonly notifier: Notifier;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Decides what the page's attributes and calls, and the player's rules, do to the game. See docs/saved-games.md. */
export class GameSelector {
  readonly #deps: Dependencies;
  /** The rules and first deal, and the day, that were last acted on. Unset until start-up. */
  #terms: string | undefined;
  #today: string | undefined;
  /** The page's values before `defer` held their changes back. */
  #deferredFrom: { readonly page: OptionValues; readonly pageKey: string } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Acts on the page's attributes. Without `deals`, the caller is about to seat a game of its own. */
  configure({ deals } = { deals: true }): void {
    const { options, store, session, gate, arrival, notifier, dayOf } = this.#deps;
    const { page: before, pageKey } = options;
    const isDue = options.applyChanges() || (gate.isDeferred ? !deals : !this.#terms);
    if (!deals) gate.callOff();
    if (!isDue) return;
    const { storageKey, urlParam, defer } = options.page;
    if (storageKey !== before.storageKey) store.open(storageKey, dayOf);
    if (urlParam !== before.urlParam) arrival.readAddress();
    if (defer !== before.defer || !deals) gate.setDeferred(defer && deals);
    const wasDeferred = !!this.#deferredFrom;
    const last = this.#deferredFrom ?? { page: before, pageKey };
    this.#deferredFrom = gate.isDeferred ? last : undefined;
    if (!gate.isDeferred) this.#arrive(last.page, { deals, isNewPage: options.pageKey !== last.pageKey });
    // Another tab or device may have played on meanwhile.
    if (wasDeferred && !gate.isDeferred && deals && session.attempt) session.follow();
    this.followDay();
    notifier.changed();
  }

  /** The player changes a setting or a rule. Before the first move, a rule applies to the same cards. */
  choose(name: string, value: SettingValue): void {
    const { options, session, gate, notifier } = this.#deps;
    const { attempt } = session;
    options.choose(name, value);
    const areTermsNew = !gate.isDeferred && this.#noteTerms();
    const isRule = options.groupOf(name) === 'rules' && name !== 'difficulty';
    if (isRule && areTermsNew && !attempt?.isBegun) this.#dealAgain(attempt);
    notifier.changed();
  }

  /** The page's `newGame`. It asks nothing. Only with a `day` does it keep a game that is won, or on the table. */
  newGame(asked: DealOptions & DealWishes): Promise<void> {
    const { options, slots, dealer, seating } = this.#deps;
    const { day, seed, deal } = asked;
    const ofDay = day && !deal && !parseSeed(seed) && (dealOfDay(options, day) ?? { seed: day });
    return dealer.dealOrReject({ ...asked, setupMoves: '', ...ofDay }, (attempt) => {
      if (day) return seating.resumeOrSeat(slots.get(seating.slotIdOf(attempt)), attempt);
      const waiting = seating.waitingFor(attempt);
      seating.resumeOrSeat(waiting && unfinishedIn(waiting).length ? waiting : undefined, attempt);
    });
  }

  restart(): void {
    const { session, gate } = this.#deps;
    const attempt = session.requireAttempt().restarted();
    gate.callOff();
    session.seat(session.slotId!, attempt, 'restart');
  }

  /** A recorded game goes to the table that already has it, or else to its day's or the page's. */
  load(record: unknown): void {
    const { variant, slots, session, seating, dayOf } = this.#deps;
    // A bad record is refused before anything has changed.
    const attempt = Attempt.fromRecord(variant, record);
    this.configure({ deals: false });
    attempt.markDay(dayOf);
    const home = attempt.id === session.attempt?.id ? session.slotId : slots.holding(attempt.id)?.id;
    session.seat(home ?? seating.slotIdOf(attempt), attempt, 'load');
  }

  returnTo(slotId: string): void {
    const { slots, session } = this.#deps;
    const saved = slots.get(slotId);
    if (saved) session.returnTo(saved);
  }

  /** Merges another device's data in, and catches up with it as with another tab. */
  importData(data: unknown): void {
    this.#deps.store.importData(data);
    this.#follow();
  }

  /** The game on the table stays, and is stored again only if it goes on. */
  clearStorage(): void {
    const { store, session, notifier } = this.#deps;
    store.clear();
    session.moveToNewStore({ takesGame: false });
    notifier.changed();
  }

  /** After midnight, a daily deal that nobody has touched gives way to the new day's. */
  followDay(): void {
    const { options, session, gate, notifier } = this.#deps;
    const { page, today } = options;
    if (!this.#terms || gate.isDeferred) return;
    const yesterday = this.#today;
    this.#today = today;
    if (!yesterday || yesterday === today) return;
    const { attempt } = session;
    if (dealsByDate(page) && !page.day && attempt?.day === yesterday && !attempt.isBegun)
      this.#goToFirstDeal();
    notifier.changed();
  }

  /** Another tab or element has written an item of the storage, or with null may have written any. */
  catchUp(itemName: string | null = null): void {
    const { store, session } = this.#deps;
    if (store.notice(itemName, session.slotId)) this.#follow();
  }

  #follow(): void {
    const { session, gate, notifier } = this.#deps;
    if (gate.isDeferred) return notifier.changed();
    this.#noteTerms();
    session.follow();
  }

  /** A new key or link, or a return to the page, comes before the page's own deal. */
  #arrive(before: OptionValues, { deals, isNewPage }: { deals: boolean; isNewPage: boolean }): void {
    const { options, session, gate, arrival } = this.#deps;
    const isNewKey = options.page.storageKey !== before.storageKey;
    const isNewParam = options.page.urlParam !== before.urlParam;
    const areTermsNew = this.#noteTerms();
    if (deals && isNewKey && !session.attempt?.isBegun && arrival.followBookmark()) return;
    // A game of one key's stays out of another that comes with another deal.
    if (isNewKey) session.moveToNewStore({ takesGame: !(before.storageKey && isNewPage) });
    // The player's rules can come and go with the key or `ui`, and then wait for the next deal as usual.
    const isIdle = !session.attempt?.isBegun && !isLinkSlot(session.slotId);
    const isDue = (areTermsNew && (isNewPage || isIdle)) || (isNewKey && !session.attempt);
    if (isDue) gate.callOff();
    if (deals && !(isNewParam && arrival.followLink()) && isDue) this.#goToFirstDeal();
    if (isNewKey) this.#leaveLatestAnUndoAway();
  }

  /** Without storage or imported data, the page's attributes always deal afresh. */
  #goToFirstDeal(): void {
    const { options, store, slots, dealer, seating } = this.#deps;
    if (store.remembers) return seating.resumeFirstDeal();
    dealer.deal(firstDealOf(options), (attempt) => {
      // Data may have been imported while the deal was sought.
      const saved = store.remembers ? slots.get(seating.slotIdOf(attempt)) : undefined;
      seating.resumeOrSeat(saved, attempt);
    });
  }

  /** The cards on the table, under the rules now in force. Those of a link stay off the page's own table. */
  #dealAgain(attempt: Attempt | null): void {
    const { options, slots, session, dealer, seating } = this.#deps;
    if (!attempt || attempt.setupMoves)
      return dealer.deal(firstDealOf(options), (next) => seating.place(next));
    const { day, grade, game } = attempt;
    const seed = day && game.seed?.startsWith(day) ? day : game.seed;
    const isOwn = session.slotId === options.ownSlotId;
    dealer.deal({ ...(seed ? { seed } : { deal: game.deal }), day, difficulty: grade }, (next) => {
      const id = isOwn ? options.ownSlotId : dealSlotId(next.toRecord());
      seating.resumeOrSeat(id === session.slotId ? undefined : slots.get(id), next, id);
    });
  }

  /** A page whose attributes have changed since the last visit cannot tell which table was its own. */
  #leaveLatestAnUndoAway(): void {
    const { slots, session } = this.#deps;
    if (session.canUndo || (session.slotId && slots.get(session.slotId))) return;
    session.noteLeft(slots.all.find((slot) => unfinishedIn(slot).length)?.id);
  }

  /** Whether the rules or the first deal have changed since the last call. */
  #noteTerms(): boolean {
    const { variant, options } = this.#deps;
    const before = this.#terms;
    this.#terms = termsOf(variant, options.current);
    return this.#terms !== before;
  }
}

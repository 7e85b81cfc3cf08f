import { gameOfLink, otherGamesLink } from '../../core/link.js';
import { Attempt } from '../attempt.js';
import { dayOfCards } from '../daily.js';
import type { Host } from '../host.js';
import type { Model } from '../model.js';
import type { Options } from '../options.js';
import { isLinkSlot } from '../slot-ids.js';
import type { Bookmark } from '../storage/bookmarks.js';
import { requestOfLink, type DealRequest } from './deal-request.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store' | 'session' | 'switcher' | 'notifier'> &
  Pick<Host, 'linkIn' | 'unlessOnPage' | 'pageLoad'>;

type Snapshot = Pick<Options, 'page' | 'pageKey' | 'dealKey'>;

/** Turns what happens on the host page into intents: its attributes, its calls, its address, a reload and midnight. */
export class PageWatcher {
  readonly #deps: Dependencies;
  #hasStarted = false;
  /** The options from before `defer` began to hold their changes back. */
  #beforeDefer: Snapshot | undefined;
  /** The share link that the element came with. The address may change while the element lives. */
  #link: string | null = null;
  /** The day at the last check for midnight. */
  #today: string | undefined;
  /** The open slot, and the day on which this tab came to it. */
  #visit: Pick<Bookmark, 'tableId' | 'today'> | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Puts changed attributes in force. With `deals: false`, the caller is about to start a game of its own. */
  applyAttributes({ deals } = { deals: true }): void {
    const { options, session, switcher, notifier } = this.#deps;
    const { page, pageKey, dealKey } = options;
    const isDue = options.applyChanges() || (switcher.isDeferred ? !deals : !this.#hasStarted);
    if (!isDue) return;

    const { storageKey, urlParam, defer } = options.page;
    if (storageKey !== page.storageKey) this.#openStore(storageKey);
    if (urlParam !== page.urlParam) this.#readAddress();
    if (defer !== page.defer || !deals) switcher.setDeferred(defer && deals);

    const wasDeferred = !!this.#beforeDefer;
    const before = this.#beforeDefer ?? { page, pageKey, dealKey };
    this.#beforeDefer = switcher.isDeferred ? before : undefined;
    if (!switcher.isDeferred) {
      const isStart = !this.#hasStarted || wasDeferred;
      this.#hasStarted = true;
      this.#switchGame(before, { deals, isStart });
      // Another tab or device may have played on while the table was empty.
      if (wasDeferred && deals && session.attempt) session.follow();
    }
    this.checkDay();
    notifier.changed();
  }

  async newGame(request: DealRequest): Promise<void> {
    const { options, switcher } = this.#deps;
    const { day, seed, deal } = request;
    const { namedDay } = options;
    this.applyAttributes({ deals: false });
    if (day && (seed || deal) && day > namedDay) options.namedDay = day;
    try {
      await switcher.switchTo({ type: 'newGame', request });
    } catch (error) {
      options.namedDay = namedDay;
      throw error;
    }
  }

  /** A bad record throws before anything has changed. */
  load(record: unknown): void {
    const { variant, switcher } = this.#deps;
    const attempt = Attempt.fromRecord(variant, record);
    this.applyAttributes({ deals: false });
    if (!attempt.challenge) attempt.day ??= dayOfCards(this.#deps, attempt.game);
    void switcher.switchTo({ type: 'load', attempt });
  }

  /** Notices midnight. While a switch is pending, that is left for the next check. */
  checkDay(): void {
    const { options, switcher, notifier } = this.#deps;
    if (!this.#hasStarted) return;
    const { today } = options;
    this.#today ??= today;
    const yesterday = this.#today;
    if (yesterday === today || switcher.isDealing || switcher.isAsking) return;
    this.#today = today;
    void switcher.switchTo({ type: 'midnight', yesterday });
    notifier.changed();
  }

  /** Notes which slot this tab is on, for a reload to return to. */
  saveBookmark(): void {
    const { options, store, session, switcher, pageLoad } = this.#deps;
    const { slot } = session;
    // During a switch, and after a failed one, the open slot still belongs to the earlier attributes.
    if (!slot || slot.erasedIn || !options.page.storageKey || switcher.isDealing || switcher.error) return;
    if (slot.id !== this.#visit?.tableId) this.#visit = { tableId: slot.id, today: options.today };
    const { unmoved } = slot;
    store.bookmarks.set({
      page: options.pageKey,
      link: this.#link,
      load: pageLoad().id,
      ...this.#visit,
      unmoved,
    });
  }

  #switchGame(before: Snapshot, { deals, isStart }: { deals: boolean; isStart: boolean }): void {
    const { options, session, switcher } = this.#deps;
    const isNewKey = options.page.storageKey !== before.page.storageKey;
    const bookmark = isNewKey && !session.attempt?.isBegun ? this.#findBookmark() : undefined;
    if (isNewKey) session.moveToNewStore();
    if (!deals) return;

    const isTableEmpty = !session.attempt && !switcher.isDealing && (isStart || isNewKey);
    // The player's rules can come and go with the key or with `ui`. A game in progress keeps its rules then.
    const isIdle = !session.attempt?.isBegun && !isLinkSlot(session.slotId);
    const isNewDeal = options.dealKey !== before.dealKey && (isIdle || options.pageKey !== before.pageKey);
    const isNewLink = isTableEmpty || options.page.urlParam !== before.page.urlParam;
    const link = isNewLink ? this.#readLink() : undefined;
    const needsFirstDeal = isTableEmpty || isNewDeal;
    if (bookmark || link || needsFirstDeal)
      void switcher.switchTo({ type: 'attributes', bookmark, link, needsFirstDeal });
  }

  #openStore(key: string): void {
    const { store, session, switcher } = this.#deps;
    // Do not copy the current game into another storage key: that key may belong to another user.
    if (store.isAnotherKey(key)) {
      switcher.cancel();
      session.close();
    }
    store.open(key);
  }

  #readAddress(): void {
    const { variant, options, notifier, linkIn, unlessOnPage } = this.#deps;
    const { urlParam } = options.page;
    const link = urlParam ? linkIn(urlParam) : null;
    const game = (link && gameOfLink(link)) || variant.name;
    this.#link = game === variant.name ? link : null;
    if (game === variant.name) return;
    // Several games may share one parameter, so another game's link is an error only if that game is absent.
    unlessOnPage(game, () => {
      const { code, message } = otherGamesLink(game, variant);
      notifier.post({ name: 'error', detail: { code, message }, isForOtherGame: true });
      notifier.changed();
    });
  }

  #readLink(): DealRequest | undefined {
    try {
      return this.#link === null ? undefined : requestOfLink(this.#deps, this.#link);
    } catch (error) {
      this.#deps.notifier.report('bad-link', (error as Error).message);
      return undefined;
    }
  }

  /** Undefined unless the page was reloaded, was reached by Back or Forward, or has made the element anew. */
  #findBookmark(): Bookmark | undefined {
    const { options, store, pageLoad } = this.#deps;
    const bookmark = store.bookmarks.get(options.pageKey, this.#link);
    const { id, isReturn } = pageLoad();
    // In a single-page app, a new element under a share link may mean that the link was opened again.
    return (bookmark?.load === id ? this.#link === null : isReturn) ? bookmark : undefined;
  }
}

// Where a page that has just been opened goes first, if not to its own first deal.
import type { CardGame } from '../core/game.js';
import { gameOfLink, otherGamesLink, readLink } from '../core/link.js';
import type { Variant } from '../variant.js';
import { dealsByDate } from './daily.js';
import type { Notifier } from './events.js';
import type { Host } from './host.js';
import type { Options } from './options.js';
import { Attempt } from './attempt.js';
import type { Session } from './session.js';
import type { Bookmarks } from './storage/bookmarks.js';
import { unfinishedIn, type SavedSlot } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';
import { dealSlotId } from './slot-ids.js';

interface Dependencies extends Pick<Host, 'linkIn' | 'unlessOnPage' | 'pageLoad'> {
  readonly variant: Variant;
  readonly options: Options;
  readonly slots: SavedSlots;
  readonly bookmarks: Bookmarks;
  readonly session: Session;
  readonly notifier: Notifier;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Follows a share link, and brings a reload back to where the tab was. */
export class Arrival {
  readonly #deps: Dependencies;
  /** The link that the element came with. The address may change while it lives. */
  #link: string | null = null;
  #arrival: { readonly slotId: string; readonly today: string } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  readAddress(): void {
    const { variant, options, notifier, linkIn, unlessOnPage } = this.#deps;
    const { urlParam } = options.page;
    const link = urlParam ? linkIn(urlParam) : null;
    const game = (link && gameOfLink(link)) || variant.name;
    this.#link = game === variant.name ? link : null;
    // Games may share a parameter, and each leaves the others' links to them.
    if (game === variant.name) return;
    unlessOnPage(game, () => {
      const { code, message } = otherGamesLink(game, variant);
      notifier.post({ name: 'error', detail: { code, message }, isForOtherGame: true });
      notifier.changed();
    });
  }

  /** Notes where the tab is now. */
  bookmark(): void {
    const { options, session, bookmarks, pageLoad } = this.#deps;
    const { slotId, whereabouts } = session;
    if (!slotId || !options.page.storageKey) return;
    if (slotId !== this.#arrival?.slotId) this.#arrival = { slotId, today: options.today };
    bookmarks.set({
      page: options.pageKey,
      link: this.#link,
      load: pageLoad().id,
      tableId: slotId,
      today: this.#arrival.today,
      ...whereabouts,
    });
  }

  /** False unless this is a reload, or the element's return to a page that it was on. */
  followBookmark(): boolean {
    const { options, slots, bookmarks, session, pageLoad } = this.#deps;
    const bookmark = bookmarks.get(options.pageKey, this.#link);
    if (!bookmark) return false;
    const { id, isReturn } = pageLoad();
    const saved = slots.get(bookmark.tableId) ?? bookmark.unmoved;
    // Within one load, a new element under a link may be an app's route that was opened anew.
    if (!saved || (bookmark.load === id ? this.#link !== null : !isReturn)) return false;
    const hasNewDeal = dealsByDate(options.page) && !options.page.day && bookmark.today !== options.today;
    if (hasNewDeal && !unfinishedIn(saved).includes(saved.round)) return false;
    session.noteLeft(bookmark.leftId);
    return session.resume(saved);
  }

  /** False when there is no sound link, given or in the address. */
  followLink(link = this.#link): boolean {
    const { slots, session } = this.#deps;
    const attempt = link === null ? undefined : this.#attemptOf(link);
    if (!attempt) return false;
    const id = dealSlotId(attempt.toRecord());
    // Version 1 played a link on the page's own table.
    const isOldLink = ({ page, round: { record, stage } }: SavedSlot) =>
      page === null && stage !== 'dealt' && dealSlotId(record) === id;
    const saved = slots.get(id) ?? slots.all.find(isOldLink);
    if (saved && saved.id === session.slotId) return true;
    if (!saved || !session.returnTo(saved)) session.seat(id, attempt, 'link');
    return true;
  }

  #attemptOf(link: string): Attempt | undefined {
    const { variant, options, notifier, dayOf } = this.#deps;
    try {
      const { game: linked, day } = readLink(variant, link);
      const { rules, seed, deal } = linked;
      const game = variant.start({ ...rules, ...options.lockedRules, seed, deal });
      return new Attempt(game, day ?? dayOf(game));
    } catch (error) {
      notifier.report('bad-link', (error as Error).message);
      return undefined;
    }
  }
}

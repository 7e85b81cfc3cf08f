import { isSavedSlot, type SavedSlot } from './format.js';
import { isNumber, isText, listOf, optional, orNull, shaped } from './shapes.js';
import { StoredItems, type Storage } from './stored-items.js';

/** Where this tab was on one page, for a reload to return to. */
export interface Bookmark {
  /** The page's key, and the share link in its address. */
  readonly page: string;
  readonly link: string | null;
  /** The page load, and the day on which the tab came to the table. */
  readonly load: number;
  readonly today: string;
  readonly tableId: string;
  /** The table itself while it has had no move, and so is not in the store. */
  readonly unmoved: SavedSlot | undefined;
}

const NAME = 'tab';
const PAGES_KEPT = 20;

const areBookmarks = shaped({
  pages: listOf(
    shaped({
      page: isText,
      link: orNull(isText),
      load: isNumber,
      today: isText,
      tableId: isText,
      unmoved: optional(isSavedSlot),
    }),
  ),
});

/** Kept in `sessionStorage`. Losing one loses no game, so a failure is not reported. */
export class Bookmarks {
  readonly #items: StoredItems;
  #last: Bookmark | undefined;
  /** The table that the tab was on when all was erased. Nothing is written until it has left that. */
  #erasedOn: string | undefined;

  constructor(tabStorage: Storage) {
    this.#items = new StoredItems(tabStorage, () => {});
  }

  open(prefix: string): void {
    this.#items.open(prefix);
    this.#erasedOn = undefined;
    this.#last = undefined;
  }

  /** Erases those under a prefix, which need not be the one in use. */
  erase(prefix: string, inUse: string): void {
    const slotId = this.#last?.tableId ?? this.#erasedOn;
    this.open(prefix);
    this.#items.removeAll();
    this.open(inUse);
    this.#erasedOn = slotId;
  }

  get(page: string, link: string | null): Bookmark | undefined {
    return this.#all.find((bookmark) => bookmark.page === page && bookmark.link === link);
  }

  /** Writes only when something in it has changed. */
  set(bookmark: Bookmark): void {
    const last = this.#last;
    if (last && Object.entries(bookmark).every(([name, value]) => value === last[name as keyof Bookmark]))
      return;
    this.#last = bookmark;
    if (bookmark.tableId === this.#erasedOn) return;
    this.#erasedOn = undefined;
    const others = this.#all.filter(({ page, link }) => page !== bookmark.page || link !== bookmark.link);
    this.#items.write(NAME, { pages: [bookmark, ...others].slice(0, PAGES_KEPT) });
  }

  get #all(): readonly Bookmark[] {
    return this.#items.read<{ pages: Bookmark[] }>(NAME, areBookmarks)?.pages ?? [];
  }
}

import { isSavedSlot, type SavedSlot } from './format.js';
import { isNumber, isText, listOf, optional, orNull, shaped } from './shapes.js';
import type { StoredItems } from './stored-items.js';

/** Where this tab was on one page, for a reload to return to. */
export interface Bookmark {
  /** The page's key, and the share link in its address. */
  readonly page: string;
  readonly link: string | null;
  /** The id of the page load. */
  readonly load: number;
  /** The id of the open slot, and the day on which the tab opened it. */
  readonly tableId: string;
  readonly today: string;
  /** The slot itself while it has had no move, because it is not in the store then. */
  readonly unmoved: SavedSlot | undefined;
}

const NAME = 'tab';
const PAGES_KEPT = 20;

const isBookmark = shaped({
  page: isText,
  link: orNull(isText),
  load: isNumber,
  today: isText,
  tableId: isText,
  unmoved: optional(isSavedSlot),
});

/** Kept in `sessionStorage`. Losing a bookmark loses no game, so failures are not reported. */
export class Bookmarks {
  readonly #items: StoredItems;
  #last: Bookmark | undefined;

  constructor(items: StoredItems) {
    this.#items = items;
  }

  get(page: string, link: string | null): Bookmark | undefined {
    return this.#all.find((bookmark) => bookmark.page === page && bookmark.link === link);
  }

  /** Writes only if the bookmark has changed. */
  set(bookmark: Bookmark): void {
    if (Object.entries(bookmark).every(([name, value]) => value === this.#last?.[name as keyof Bookmark]))
      return;
    this.#last = bookmark;
    const others = this.#all.filter(({ page, link }) => page !== bookmark.page || link !== bookmark.link);
    this.#items.write(NAME, { pages: [bookmark, ...others].slice(0, PAGES_KEPT) });
  }

  get #all(): readonly Bookmark[] {
    return this.#items.read<{ pages: Bookmark[] }>(NAME, shaped({ pages: listOf(isBookmark) }))?.pages ?? [];
  }
}

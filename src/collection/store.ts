import type { Notifier } from '../session/events.js';
import type { Host } from '../session/host.js';
import { SavedChoices } from '../session/storage/saved-choices.js';
import { isText, orNull, shaped } from '../session/storage/shapes.js';
import { StoredItems } from '../session/storage/stored-items.js';
import { ACHIEVEMENT_IDS, type AchievementId } from './achievements.js';
import { SHARED_SETTINGS } from './attributes.js';

type StoreHost = Pick<Host, 'storage' | 'tabStorage' | 'dataChanged'> & Pick<Notifier, 'report'>;

/** What the page asked for when the collection started. */
export interface Arrival {
  /** The share link in the address. */
  readonly link: string | null;
  /** The `game` attribute. */
  readonly firstGame: string | null;
}

/** Where a tab is, for a reload to return to. */
export interface Bookmark extends Arrival {
  /** Null on the home screen. */
  readonly game: string | null;
}

const ACHIEVEMENT = 'achievement.';
const TAB = 'tab';

const isBookmark = shaped({ game: orNull(isText), link: orNull(isText), firstGame: orNull(isText) });

const prefixOf = (owner: string, key: string) => key && `${owner}:${key}:`;
const ownPrefixOf = (key: string) => prefixOf('solitaire-collection', key);

/** What the collection saves besides the games' own data: the shared settings and the achievements. */
export class CollectionStore {
  /** A copy of the games' shared settings, so that the home screen has its theme before any game has loaded. */
  choices!: SavedChoices;
  key = '';
  /** The last key that was not empty. */
  lastKey = '';

  readonly #host: StoreHost;
  #items!: StoredItems;
  #tabItems!: StoredItems;

  constructor(host: StoreHost) {
    this.#host = host;
    this.#createParts();
  }

  get achievements(): AchievementId[] {
    const names = this.#items.namesFrom(ACHIEVEMENT);
    return ACHIEVEMENT_IDS.filter((id) => names.includes(ACHIEVEMENT + id));
  }

  /** Undefined if the tab's bookmark was made on a page that asked for something else. */
  bookmarkAfter({ link, firstGame }: Arrival): Bookmark | undefined {
    const bookmark = this.#tabItems.read<Bookmark>(TAB, isBookmark);
    return bookmark?.link === link && bookmark.firstGame === firstGame ? bookmark : undefined;
  }

  saveBookmark(bookmark: Bookmark): void {
    this.#tabItems.write(TAB, bookmark);
  }

  /** As in a game, only going from no key to a key carries the data along, and never to another user's key. */
  open(key: string): void {
    const carries = !this.key && (!this.lastKey || key === this.lastKey);
    const { achievements } = this;
    const choices = this.choices.all;
    this.key = key;
    this.lastKey = key || this.lastKey;
    this.#createParts();
    if (!carries) return;
    this.choices.merge(choices);
    this.earn(achievements);
  }

  /** Stores the achievements, and returns those that had not been earned before. */
  earn(ids: readonly AchievementId[]): AchievementId[] {
    const { achievements } = this;
    const fresh = [...new Set(ids)].filter((id) => !achievements.includes(id));
    for (const id of fresh) this.#items.write(ACHIEVEMENT + id, {});
    this.#items.flush();
    return fresh;
  }

  /** Whether a game has stored anything under a key. This needs none of the game's code. */
  hasDataOf(game: string, key: string): boolean {
    return new StoredItems(this.#host.storage, prefixOf(game, key)).namesFrom('').length > 0;
  }

  /** Whether the name of a stored item is one of the collection's own. */
  owns(fullName: string): boolean {
    return this.#items.nameOf(fullName) !== undefined;
  }

  clear(key: string): void {
    const { storage, tabStorage } = this.#host;
    for (const area of [storage, tabStorage]) new StoredItems(area, ownPrefixOf(key)).removeAll();
    if (key === this.lastKey || !this.lastKey) this.#createParts();
  }

  #createParts(): void {
    const { storage, tabStorage, report, dataChanged } = this.#host;
    this.#items = new StoredItems(storage, ownPrefixOf(this.key), { report, onChange: dataChanged });
    this.#tabItems = new StoredItems(tabStorage, ownPrefixOf(this.key));
    this.choices = new SavedChoices(this.#items, SHARED_SETTINGS);
  }
}

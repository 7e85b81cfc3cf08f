import { KlondikeError } from '../core/errors.js';
import { byContents, byText } from '../session/storage/canonical.js';
import type { ExportedData } from '../session/storage/exported-data.js';
import { standingsOf, type AchievementId } from './achievements.js';
import { SHARED_SETTINGS } from './attributes.js';
import { readData, writeData, type CollectionData } from './exported-data.js';
import type { GameElement, Member } from './member.js';
import type { Roster } from './roster.js';
import type { CollectionStore } from './store.js';

/** A choice's key is the name of its setting, then a dot and the value of the page's attribute. */
const isShared = (key: string) => Object.hasOwn(SHARED_SETTINGS, key.split('.')[0]);

const load = (members: readonly Member[]) => Promise.all(members.map(({ code }) => code.load()));

/** Tries the data on an element that has no storage, and throws what the game itself would throw. */
function checkData({ name, element }: Member, data: ExportedData): void {
  const trial = element.ownerDocument.createElement(element.localName) as GameElement;
  trial.defer = true;
  try {
    trial.importData(data);
  } catch (error) {
    throw error instanceof KlondikeError
      ? new KlondikeError(error.code, `in ${name}, ${error.message}`)
      : error;
  }
}

/**
 * The player's data across all the games. Nothing is written merely because another tab has written, since that
 * could bring back what the other tab is erasing.
 */
export class Player {
  readonly #roster: Roster;
  readonly #store: CollectionStore;

  constructor(roster: Roster, store: CollectionStore) {
    this.#roster = roster;
    this.#store = store;
  }

  /** Loads the games that have stored data, because only a game can read its own. */
  loadPlayed(members = this.#roster.listed): Promise<unknown> {
    const hasData = (member: Member) => this.#store.hasDataOf(member.name, member.attribute('storageKey'));
    return load(members.filter((member) => !member.isLoaded && hasData(member)));
  }

  /** Brings the progress of the loaded games up to date. */
  readGames(): void {
    for (const member of this.#loaded) member.read();
  }

  /** Gives every game the latest choice that the player has made in any game. */
  shareSettings(): void {
    for (const member of this.#loaded) {
      const shared = Object.entries(member.read().choices).filter(([key]) => isShared(key));
      this.#store.choices.merge(Object.fromEntries(shared));
    }
    this.applySettings();
  }

  /**
   * The choices are imported, and not made again with `setSettings`. They keep their times that way, so the latest
   * choice still wins when two devices are synced.
   */
  applySettings(): void {
    const choices = this.#store.choices.all;
    for (const member of this.#loaded) {
      const data = member.read();
      if (Object.keys(choices).every((key) => !byContents(choices[key], data.choices[key] ?? {}))) continue;
      member.element.importData({ ...data, tables: [], results: {}, choices } as ExportedData);
      member.markChanged();
    }
  }

  /** Stores the achievements that the results show, and returns the new ones. */
  earnAchievements(): AchievementId[] {
    this.readGames();
    const reached = standingsOf(this.#roster.listed).filter(({ count, needed }) => count >= needed);
    return this.#store.earn(reached.map(({ id }) => id));
  }

  /** Reads every game afresh, because a game sends `save` only a moment after its data has changed. */
  merge(): void {
    this.markChanged();
    this.shareSettings();
    this.earnAchievements();
  }

  async exportData(): Promise<CollectionData> {
    await this.loadPlayed(this.#roster.all);
    this.merge();
    const games = this.#roster.all
      .filter(({ isLoaded }) => isLoaded)
      .map((member) => [member.name, member.read()] as const)
      .filter(
        ([, { tables, choices, results }]) => tables.length || Object.keys({ ...choices, ...results }).length,
      )
      .sort(([a], [b]) => byText(a, b));
    return writeData({ achievements: this.#store.achievements, games: Object.fromEntries(games) });
  }

  /** Throws on bad data, before anything has changed. */
  async importData(given: unknown): Promise<void> {
    const { all } = this.#roster;
    const { key } = this.#store;
    const names = all.map(({ name }) => name);
    const { achievements, games } = readData(given, names);
    const members = all.filter(({ name }) => Object.hasOwn(games, name));
    await Promise.all([load(members), this.loadPlayed()]);
    // The other key may belong to another user.
    if (key && this.#store.key !== key)
      throw new KlondikeError('bad-data', 'the storage key changed before the data could be imported');
    for (const member of members) checkData(member, games[member.name]);
    for (const { name, element } of members) element.importData(games[name]);
    this.#store.earn(achievements);
    this.merge();
  }

  /** An empty key means the current or last one. A game with a `storage-key` of its own then erases that. */
  async clearStorage(key: string): Promise<void> {
    const { all } = this.#roster;
    const ownKey = key || this.#store.lastKey;
    const keys = all.map((member) => key || (member.setsOwn('storageKey') ? '' : ownKey));
    await load(all);
    this.#store.clear(ownKey);
    all.forEach(({ element }, index) => element.clearStorage(keys[index]));
    this.markChanged();
  }

  markChanged(): void {
    for (const member of this.#roster.all) member.markChanged();
  }

  get #loaded(): Member[] {
    return this.#roster.listed.filter(({ isLoaded }) => isLoaded);
  }
}

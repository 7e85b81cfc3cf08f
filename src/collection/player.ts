import { KlondikeError } from '../core/errors.js';
import { byContents, byText } from '../session/storage/canonical.js';
import type { ExportedData } from '../session/storage/exported-data.js';
import { ACHIEVEMENT_IDS, standingsOf, type AchievementId } from './achievements.js';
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
 * The player's data across all the games. It stores nothing when it reads a game or follows another tab's write,
 * because that could bring back what the other tab is in the middle of erasing. A game's first export does store the
 * id of this device.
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

  /** The achievements that are stored, and those that the results show. */
  get achievements(): AchievementId[] {
    for (const member of this.#loaded) member.read();
    const reached = standingsOf(this.#roster.listed).filter(({ count, needed }) => count >= needed);
    const earned = [...this.#store.achievements, ...reached.map(({ id }) => id)];
    return ACHIEVEMENT_IDS.filter((id) => earned.includes(id));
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
    return this.#store.earn(this.achievements);
  }

  /** Reads every game afresh, shares their settings, and stores the achievements without announcing them. */
  merge(): void {
    this.markChanged();
    this.shareSettings();
    this.earnAchievements();
  }

  /** In this method and the next two, `calledUnder` is the `storage-key` at the time of the host page's call. */
  async exportData(calledUnder = this.#store.key): Promise<CollectionData> {
    await this.loadPlayed(this.#roster.all);
    this.#checkKey(calledUnder, 'exported');
    this.markChanged();
    const games = this.#roster.all
      .filter(({ isLoaded }) => isLoaded)
      .map((member) => [member.name, member.read()] as const)
      .filter(
        ([, { tables, choices, results }]) => tables.length || Object.keys({ ...choices, ...results }).length,
      )
      .sort(([a], [b]) => byText(a, b));
    return writeData({ achievements: this.achievements, games: Object.fromEntries(games) });
  }

  /** Throws on bad data, before anything has changed. */
  async importData(given: unknown, calledUnder = this.#store.key): Promise<void> {
    const { all } = this.#roster;
    const names = all.map(({ name }) => name);
    const { achievements, games } = readData(given, names);
    const members = all.filter(({ name }) => Object.hasOwn(games, name));
    await Promise.all([load(members), this.loadPlayed()]);
    this.#checkKey(calledUnder, 'imported');
    for (const member of members) checkData(member, games[member.name]);
    for (const { name, element } of members) element.importData(games[name]);
    this.#store.earn(achievements);
    this.merge();
  }

  /**
   * An empty key means the current or last one. A game with a `storage-key` of its own then erases that. Whatever
   * has loaded is erased at once, so the host page may set another key right after the call.
   */
  async clearStorage(key = '', calledUnder = this.#store.key): Promise<void> {
    const ownKey = key || calledUnder || this.#store.lastKey;
    this.#store.clear(ownKey);
    const erase = async (member: Member) => {
      const hasOwnKey = member.setsOwn('storageKey');
      if (!member.isLoaded) {
        if (!ownKey && !hasOwnKey) return;
        await member.code.load();
      }
      member.element.clearStorage(key || (hasOwnKey ? '' : ownKey));
      member.markChanged();
      member.read();
    };
    await Promise.all(this.#roster.all.map(erase));
  }

  /** `clearStorage` lets the games on the tables continue, but a player who erases everything expects them to go. */
  async eraseEverything(): Promise<void> {
    await this.clearStorage();
    for (const { element } of this.#loaded) if (element.game) element.restart();
    this.markChanged();
  }

  /** Call this before reading the games, because a game sends `save` only a moment after its data has changed. */
  markChanged(): void {
    for (const member of this.#roster.all) member.markChanged();
  }

  /** The key can change while games are loading, and the new key may belong to another user. */
  #checkKey(calledUnder: string, done: string): void {
    if (calledUnder && calledUnder !== this.#store.key)
      throw new KlondikeError('mismatch', `the storage key changed before the data could be ${done}`);
  }

  get #loaded(): Member[] {
    return this.#roster.listed.filter(({ isLoaded }) => isLoaded);
  }
}

import type { KlondikeError } from '../core/errors.js';
import type { AchievementId } from './achievements.js';
import type { Member } from './member.js';
import type { Player } from './player.js';
import type { Roster } from './roster.js';
import type { CollectionStore } from './store.js';

/** Another tab writes several items for one change. They are read together, after this pause. */
const READ_DELAY_MS = 200;

type WinEvent = CustomEvent<{ undosUsed: number; hintsUsed: number; record: { setupMoves?: number } }>;

const isUnaided = ({ detail }: WinEvent) =>
  !detail.undosUsed && !detail.hintsUsed && !detail.record.setupMoves;

/** What the watcher needs of the collection. */
interface Owner {
  readonly roster: Roster;
  readonly store: CollectionStore;
  readonly player: Player;
  readonly hasStarted: boolean;
  readonly wanted: string | null;
  postSave(): void;
  announce(ids: readonly AchievementId[]): void;
  readonly failToLoad: (error: KlondikeError) => void;
  track(task: Promise<unknown>): void;
}

/** Keeps the player's data up to date with what happens in the games and in other tabs. */
export class PlayerWatcher {
  readonly #owner: Owner;
  #readTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /**
   * Reads the player's data again after the screen, the storage key or the list of games has changed. The home screen
   * shows the results of every game that has been played, so it loads those games first.
   */
  async refresh(): Promise<void> {
    if (!this.#owner.wanted) await this.#loadPlayed();
    this.#owner.player.merge();
  }

  listenTo(member: Member): void {
    const owner = this.#owner;
    const on = (name: string, handle: (event: Event) => void) =>
      member.element.addEventListener(`${member.name}-${name}`, (event) => {
        member.markChanged();
        if (owner.hasStarted && owner.roster.all.includes(member)) handle(event);
      });
    on('save', () => {
      owner.postSave();
      if (!owner.wanted) this.#readSoon();
    });
    on('settings', () => owner.track(Promise.resolve().then(() => owner.player.shareSettings())));
    on('win', (event) => owner.track(this.#onSuccess(isUnaided(event as WinEvent) ? ['unaided'] : [])));
    on('goal', () => owner.track(this.#onSuccess([])));
  }

  /** Another tab or element has written an item. With null, it may have written any. */
  onStorage(name: string | null): void {
    const owner = this.#owner;
    if (!owner.hasStarted) return;
    const mayBeOwn = name === null || owner.store.owns(name);
    if (mayBeOwn) owner.store.choices.refresh();
    if (mayBeOwn && name) owner.postSave();
    if (mayBeOwn || !owner.wanted) this.#readSoon();
  }

  /** The first achievements are earned at once, before the host page can react to the win with another key or an import. */
  async #onSuccess(earned: AchievementId[]): Promise<void> {
    const owner = this.#owner;
    owner.announce([...owner.player.earnAchievements(), ...owner.store.earn(earned)]);
    await this.#loadPlayed();
    owner.announce(owner.player.earnAchievements());
  }

  #readSoon(): void {
    const owner = this.#owner;
    const read = async () => {
      if (!owner.wanted) await this.#loadPlayed();
      owner.player.applySettings();
    };
    clearTimeout(this.#readTimer);
    this.#readTimer = setTimeout(() => owner.track(read()), READ_DELAY_MS);
  }

  /** A game that fails to load does not hold back the others. */
  #loadPlayed(): Promise<unknown> {
    const { roster, player, failToLoad } = this.#owner;
    return Promise.all(roster.listed.map((member) => player.loadPlayed([member]).catch(failToLoad)));
  }
}

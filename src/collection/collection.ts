import type { ReactiveElement } from 'lit';
import { dayAt } from '../core/day.js';
import { badOption, type KlondikeError } from '../core/errors.js';
import { gameOfLink } from '../core/link.js';
import type { ProblemCode } from '../session/events.js';
import { dailyOn, type Daily, type Days } from '../session/statistics/days.js';
import { choiceFor } from '../session/storage/saved-choices.js';
import { EventQueue } from '../ui/controllers/event-queue.js';
import { LanguageController } from '../ui/controllers/language.js';
import { Loader } from '../ui/controllers/loader.js';
import { pageLoad, StorageController } from '../ui/controllers/storage.js';
import type { AchievementId } from './achievements.js';
import { DEFAULTS, type Values } from './attributes.js';
import { en, type OwnTexts } from './locales/en.js';
import type { Member, Passed } from './member.js';
import { Player } from './player.js';
import { PlayerWatcher } from './player-watcher.js';
import { daysOfAll } from './progress.js';
import { Roster } from './roster.js';
import { CollectionStore, type Arrival } from './store.js';

/** Connects the games, the player's data and the host page, and owns which game is on show. */
export class Collection {
  readonly roster: Roster;
  readonly store: CollectionStore;
  readonly player: Player;
  readonly language: LanguageController<keyof OwnTexts>;
  /** The host page's attributes. */
  values: Values = DEFAULTS;
  /** The game that is on show, or will be once it has loaded. Null for the home screen. */
  wanted: string | null = null;
  shown: Member | undefined;
  /** The key of a text for the home screen. It lasts until a game is asked for. */
  notice: 'badLink' | 'otherLink' | 'load.failed' | undefined;
  /** False while the document is being parsed, because more children may come. */
  hasStarted = false;
  onAchievement: ((id: AchievementId) => void) | undefined;

  readonly #host: ReactiveElement;
  readonly #events: EventQueue;
  readonly #loader: Loader;
  readonly #watcher = new PlayerWatcher(this);
  readonly #tasks = new Set<Promise<unknown>>();
  #arrival: Arrival = { link: null, firstGame: null };
  #isOnFirstScreen = true;
  #dayToPlay: string | undefined;
  #loading: Member | undefined;

  constructor(host: ReactiveElement) {
    const { storage, tabStorage } = new StorageController(host, (name) => this.#watcher.onStorage(name));
    this.#host = host;
    this.#events = new EventQueue(host, 'solitaire');
    this.#loader = new Loader(host, { fail: this.fail });
    this.language = new LanguageController(host, { name: 'collection', texts: en }, this.#loader);
    this.roster = new Roster(host, (member) => {
      this.#watcher.listenTo(member);
      // A game that was deferred may have a day to go to.
      member.element.addEventListener(`${member.name}-change`, () => this.#dayToPlay && this.requestUpdate());
    });
    this.store = new CollectionStore({
      storage,
      tabStorage,
      dataChanged: this.#events.postSave,
      report: (code, message) => this.fail({ code, message }),
    });
    this.player = new Player(this.roster, this.store);
  }

  get today(): string {
    return dayAt(Date.now(), this.values.timeZone);
  }

  get days(): Days {
    return daysOfAll(this.roster.listed.map(({ progress }) => progress));
  }

  get daily(): Daily {
    return dailyOn(this.days, this.today);
  }

  /** The host page's attributes, with the player's choices over them. */
  get settings(): Values {
    const chosen = Object.entries(this.values).map(([name, page]) => [
      name,
      choiceFor(this.store.choices.all, name, page as string)?.value ?? page,
    ]);
    return Object.fromEntries(chosen) as Values;
  }

  /** Resolves when the work that is under way has ended. Undefined when there is none. */
  get pending(): Promise<unknown> | undefined {
    return this.#tasks.size ? Promise.all(this.#tasks) : this.#loader.pending;
  }

  readonly fail = ({ code, message }: { code: ProblemCode; message: string }): void => {
    console.warn(`<${this.#host.localName}>: ${message}`);
    this.#emit('error', { code, message });
  };

  readonly failToLoad = (error: KlondikeError): void => {
    this.notice = 'load.failed';
    this.fail(error);
  };

  postSave(): void {
    this.#events.postSave();
  }

  announce(ids: readonly AchievementId[]): void {
    for (const id of ids) {
      this.onAchievement?.(id);
      this.#emit('achievement', { id });
    }
  }

  /** Renders again when the task has ended. */
  track(task: Promise<unknown>): void {
    const tracked = task.finally(() => {
      this.#tasks.delete(tracked);
      this.#host.requestUpdate();
    });
    this.#tasks.add(tracked);
  }

  /** Shows a game, or with null the home screen. With `day`, the game goes to that day's deal. */
  show(name: string | null, day?: string): void {
    if (this.hasStarted) this.#isOnFirstScreen = false;
    this.wanted = name;
    this.#dayToPlay = day;
    if (name) this.notice = undefined;
    this.requestUpdate();
  }

  requestUpdate(): void {
    this.track(Promise.resolve().then(() => this.update()));
  }

  /** Puts the attributes and the children in force. Before the start, it only keeps the children from dealing. */
  update(): void {
    const { roster, store } = this;
    const before = roster.listed;
    roster.update({ mayAddBuiltIn: this.hasStarted });
    for (const member of before.filter((gone) => !roster.all.includes(gone))) member.pass({});
    this.passValues();
    if (!this.hasStarted) return;
    const isNewKey = this.values.storageKey !== store.key;
    if (isNewKey) this.#openStore();
    const isNewList = roster.listed.some((member) => !before.includes(member));
    const isNewScreen = this.#switch();
    this.#goToDay();
    if (isNewScreen || isNewKey) store.saveBookmark({ game: this.wanted, ...this.#arrival });
    if (isNewScreen || isNewKey || isNewList) this.track(this.#watcher.refresh());
    this.#host.requestUpdate();
  }

  /** Chooses the first screen: the one before a reload, else the game of a share link, else the `game` attribute. */
  start(): void {
    if (this.hasStarted) return;
    const { urlParam } = this.values;
    this.hasStarted = true;
    this.roster.update({ mayAddBuiltIn: true });
    const link = (urlParam && new URLSearchParams(location.search).get(urlParam)) || null;
    const linked = link && gameOfLink(link);
    this.#arrival = { link, firstGame: this.wanted };
    if (linked && this.roster.find(linked)) {
      this.wanted = linked;
    } else if (link) {
      this.notice = linked ? 'otherLink' : 'badLink';
      this.fail({ code: 'bad-link', message: 'the link is not for any game of this collection' });
    }
    this.update();
    this.track(this.#watcher.refresh());
  }

  /** Passes the attributes on to the games. Their texts show the daily streak of the whole collection. */
  passValues(): void {
    const { storageKey, urlParam, strings } = this.values;
    const { run } = this.daily;
    const streak = run ? { 'daily.run': this.language.t('daily.run', { count: run }) } : {};
    // The collection has one calendar for all its games, so they do not show their own.
    const ui = this.values.ui.filter((control) => control !== 'calendar');
    const passed: Passed = {
      ...this.values,
      ui: ui.length ? ui : 'none',
      strings: { ...strings, ...streak },
    };
    for (const member of this.hasStarted ? this.roster.all : this.roster.listed) {
      // Until it is shown, a game deals nothing and does not look for a link.
      const waiting = member.hasBeenShown ? { urlParam } : { urlParam: '', defer: true };
      member.pass({ ...(this.roster.listed.includes(member) ? passed : { storageKey }), ...waiting });
    }
  }

  /** A page that asks for consent sets its key only after the start, so a reload may return to its screen that late. */
  #openStore(): void {
    const { store, roster, player } = this;
    store.open(this.values.storageKey);
    player.markChanged();
    const bookmark = store.bookmarkAfter(this.#arrival);
    if (bookmark && this.#isOnFirstScreen && pageLoad().isReturn)
      this.wanted = roster.find(bookmark.game)?.name ?? null;
  }

  /** Returns whether another screen is now on show. */
  #switch(): boolean {
    const { roster, shown } = this;
    const member = roster.find(this.wanted);
    if (this.wanted && !member && this.wanted !== shown?.name) {
      const names = roster.listed.map(({ name }) => name);
      this.fail(badOption('game', `one of ${names.join(', ')}`, this.wanted));
    }
    this.wanted = member?.name ?? null;
    if (member && !member.isLoaded) {
      this.#load(member);
      return false;
    }
    if (member === shown) return false;
    this.shown = member;
    if (member) member.hasBeenShown = true;
    this.passValues();
    // The game gets the player's settings before it draws itself.
    this.player.markChanged();
    this.player.shareSettings();
    this.#emit('switch', { game: this.wanted });
    return true;
  }

  /** The day waits until its game is on show, and until the host page has removed the game's `defer`. */
  #goToDay(): void {
    const { shown, wanted } = this;
    const day = this.#dayToPlay;
    if (!day || !shown || shown.name !== wanted || shown.element.defer) return;
    this.#dayToPlay = undefined;
    // A game with a `time-zone` of its own may not have reached that day yet.
    const { today } = shown.element.daily;
    void shown.element.playDaily(day < today ? day : today);
  }

  #load(member: Member): void {
    if (this.#loading === member) return;
    this.#loading = member;
    this.#loader.load(member.code, () => {
      if (this.#loading === member) this.#loading = undefined;
      if (!member.isLoaded && this.wanted === member.name) {
        this.wanted = null;
        this.notice = 'load.failed';
      }
      this.update();
    });
  }

  #emit(name: string, detail: object): void {
    this.#events.post({ name, detail });
    queueMicrotask(this.#events.flush);
  }
}

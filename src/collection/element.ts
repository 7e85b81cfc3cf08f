import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { optionText } from '../core/choices.js';
import type { Details } from '../session/events.js';
import { text } from '../session/option.js';
import { comparable } from '../session/options.js';
import { totalOf } from '../session/statistics/stats.js';
import type { ExportedData } from '../session/storage/exported-data.js';
import { StyleSheetsController } from '../ui/controllers/style-sheets.js';
import { afterHydration } from '../ui/hydration.js';
import { defineOptionProperties, optionOfAttribute, takeEarlyProperties } from '../ui/option-properties.js';
import type { AchievementId } from './achievements.js';
import { options, parseAttribute, type AttributeName } from './attributes.js';
import { Collection } from './collection.js';
import type { CollectionData } from './exported-data.js';
import type { GameElement } from './member.js';
import { styles } from './screens/styles.js';
import { View } from './view.js';

/** What the player has done in all the games. Challenges are not counted in `played` and `won`. */
export interface Profile {
  readonly played: number;
  readonly won: number;
  /** The days in a row, up to now, on which any daily was completed on time. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly games: Readonly<Record<string, { readonly played: number; readonly won: number }>>;
  /** The ids of those that have been earned. */
  readonly achievements: readonly AchievementId[];
}

export interface SolitaireCollectionEventMap {
  'solitaire-switch': CustomEvent<{ game: string | null }>;
  'solitaire-achievement': CustomEvent<{ id: AchievementId }>;
  'solitaire-save': CustomEvent<Details['save']>;
  'solitaire-error': CustomEvent<Details['error']>;
}

const NAMES = Object.keys(options) as AttributeName[];

const whenParsed = (page: Document) =>
  new Promise((resolve) =>
    page.readyState === 'loading'
      ? page.addEventListener('readystatechange', resolve, { once: true })
      : resolve(0),
  );

/**
 * All the games in one element, with a home screen, one set of settings and one profile.
 *
 * @fires solitaire-switch - Another screen is on show. The detail is `{ game }`, which is null for the home screen.
 * @fires solitaire-achievement - The player has earned an achievement by playing here. The detail is `{ id }`.
 * @fires solitaire-save - The data that `exportData()` returns has changed. Fires at most once per task.
 * @fires solitaire-error - An attribute or a link is invalid, storage was refused, or a game could not be loaded. The detail is `{ code, message }`.
 *
 * @csspart table - The whole home screen.
 * @csspart header - The bar with the title and the buttons for the calendar and the profile.
 * @csspart game - The tile of a game. It also has the game's name, as in `game-spider`.
 * @csspart picture - The picture on a tile. It also has the game's name, as in `picture-spider`.
 * @csspart badge - The mark on the tile of an unfinished game.
 * @csspart button - Any button.
 * @csspart primary - The main button of a dialog, and the mark of a day that is completed.
 * @csspart button-daily - With `button`: one kind of button. The others are `button-game`, `button-calendar`, `button-stats` and `button-close`.
 * @csspart message - A message on the home screen.
 * @csspart dialog - The calendar or the profile.
 * @csspart achievement - The notice of a new achievement.
 */
export class CollectionElement extends LitElement {
  static override styles: CSSResultGroup = styles;
  /** Only the game on show is assigned to the slot, so the children need no attribute to hide them. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  static override properties = { game: { noAccessor: true } };

  static {
    defineOptionProperties<CollectionElement>(this, NAMES, {
      get: (element, name) => element.#collection.values[name as AttributeName],
      set: (element, name, value) => element.#setOption(name as AttributeName, value),
    });
  }

  readonly #collection = new Collection(this);
  readonly #given: Partial<Record<AttributeName, unknown>> = {};
  #children: MutationObserver | undefined;
  /** Created on first use, because a server has no DOM. */
  #view: View | undefined;

  constructor() {
    super();
    new StyleSheetsController(this, 'solitaire');
  }

  /** The name of the game on show, such as `spider`. It is null on the home screen. */
  get game(): string | null {
    return this.#collection.wanted;
  }

  set game(name: string | null | undefined) {
    const wanted = optionText('game', name) || null;
    if (wanted !== this.#collection.wanted) this.#collection.show(wanted);
  }

  /** The element of the game on show. It is null on the home screen. */
  get current(): GameElement | null {
    const { roster, wanted } = this.#collection;
    return roster.find(wanted)?.element ?? null;
  }

  /** Resolves with `{ played, won, streak, bestStreak, games, achievements }`. */
  async profile(): Promise<Profile> {
    const collection = await this.#started();
    const { player, roster } = collection;
    await player.loadPlayed();
    player.markChanged();
    const { achievements } = player;
    const games = roster.listed.map(({ name, progress: { total } }) => ({ name, ...total }));
    const total = totalOf(games);
    const { run, bestRun } = collection.daily;
    return {
      played: total.played,
      won: total.won,
      streak: run,
      bestStreak: bestRun,
      games: Object.fromEntries(games.map(({ name, played, won }) => [name, { played, won }])),
      achievements,
    };
  }

  /** Resolves with the data of all the games and the achievements, as plain JSON for `importData`. */
  async exportData(): Promise<CollectionData> {
    const calledUnder = this.#storageKey;
    return (await this.#started()).player.exportData(calledUnder);
  }

  /**
   * Merges data from `exportData`, or from the `exportData` of one game. The order of imports does not matter, and
   * importing the same data again changes nothing. Invalid data is rejected and changes nothing.
   */
  async importData(data: ExportedData | string): Promise<void> {
    const calledUnder = this.#storageKey;
    await (await this.#started()).player.importData(data, calledUnder);
    this.requestUpdate();
  }

  /**
   * Erases everything that the collection and its games have stored under `key`. The default is the `storage-key`,
   * or its last value if the attribute has been removed.
   */
  async clearStorage(key?: string): Promise<void> {
    const checked = text().parse(key, 'the key');
    const collection = this.#collection;
    const calledUnder = this.#storageKey;
    if (collection.hasStarted) collection.update();
    else await this.#started();
    await collection.player.clearStorage(checked, calledUnder);
    this.requestUpdate();
  }

  /** Opens `calendar` or `profile`, on the home screen. */
  showDialog(name: 'calendar' | 'profile'): void {
    this.#ensureView().openDialog(name);
  }

  /** Moves the keyboard focus to the game on show, or to the home screen. */
  override focus(options?: FocusOptions): void {
    this.#view?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = optionOfAttribute(NAMES, attribute);
    if (name) this.#setOption(name, value);
    else super.attributeChangedCallback(attribute, old, value);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#takeEarlyProperties();
    this.#ensureView();
    // The observer runs before a new child's first update, so the child gets its values before it deals.
    this.#children = new MutationObserver(() => this.#collection.update());
    this.#children.observe(this, { childList: true, attributes: true, subtree: true });
    this.#collection.update();
    void this.#started();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children?.disconnect();
  }

  /** Skips Lit's styles, because they work only in the document that loaded the script. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow(CollectionElement.shadowRootOptions);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    return afterHydration(this, () => super.scheduleUpdate());
  }

  protected override render(): TemplateResult {
    return this.#ensureView().render();
  }

  protected override updated(): void {
    const { wanted, hasStarted } = this.#collection;
    if (!hasStarted || wanted === this.getAttribute('game')) return;
    if (wanted) this.setAttribute('game', wanted);
    else this.removeAttribute('game');
  }

  /** Makes `updateComplete` also wait for the games that are being loaded, and for the deal of the game on show. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const collection = this.#collection;
    await super.getUpdateComplete();
    await this.#started();
    do {
      await collection.pending;
      await collection.shown?.element.updateComplete;
      await super.getUpdateComplete();
    } while (collection.pending || this.isUpdatePending);
    return true;
  }

  get #storageKey(): string {
    this.#takeEarlyProperties();
    return this.#collection.values.storageKey;
  }

  async #started(): Promise<Collection> {
    await afterHydration(this, () => whenParsed(this.ownerDocument));
    this.#takeEarlyProperties();
    this.#collection.start();
    return this.#collection;
  }

  #setOption(name: AttributeName, given: unknown): void {
    const collection = this.#collection;
    // React sets every property at every render. To report a bad value again could cause yet another render.
    if (!Object.is(comparable(given), comparable(this.#given[name])))
      collection.values = { ...collection.values, [name]: parseAttribute(name, given, collection.fail) };
    this.#given[name] = given;
    if (this.isConnected || collection.hasStarted) collection.requestUpdate();
  }

  #takeEarlyProperties(): void {
    takeEarlyProperties(this, [...NAMES, 'game'], (name, value) => Reflect.set(this, name, value));
  }

  #ensureView(): View {
    this.#view ??= new View(this, this.#collection);
    return this.#view;
  }
}

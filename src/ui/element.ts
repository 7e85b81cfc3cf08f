import { LitElement, type TemplateResult } from 'lit';
import { parseChoice } from '../core/choices.js';
import { quote } from '../core/errors.js';
import { createModel, type Model } from '../session/model.js';
import { text, type OptionTable } from '../session/option.js';
import type { Daily } from '../session/statistics/days.js';
import type { Stats } from '../session/statistics/stats.js';
import type { ExportedData } from '../session/storage/exported-data.js';
import { parseNewGameOptions, type NewGameOptions } from '../session/switching/deal-request.js';
import { catchUp, clearStorage, importData } from '../session/sync.js';
import type { GameTypes, Variant } from '../variant.js';
import { EventQueue } from './controllers/event-queue.js';
import { MidnightController } from './controllers/midnight.js';
import { StatesController } from './controllers/states.js';
import { pageLoad, StorageController } from './controllers/storage.js';
import { StyleSheetsController } from './controllers/style-sheets.js';
import { VisibilityController } from './controllers/visibility.js';
import { attributesOf, defineOptionProperties } from './option-properties.js';
import { unlessNear } from './page.js';
import { linkOf } from './share.js';
import { View } from './view.js';

const PUBLIC_DIALOGS = ['settings', 'stats', 'help', 'share', 'calendar', 'review', 'tutorial'] as const;

/**
 * What a page can read and call, whichever game it is. Each game's element extends it, and has its own
 * name for `game` in those of the events and custom properties.
 *
 * @fires game-beforestart - The player is about to get another game; cancel it to refuse, or hold it with `event.waitUntil(promise)`. Adds `reason` (`new`, `restart` or `daily`) and, for the last, `day`.
 * @fires game-start - A game is on the table. Adds `reason` (`new`, `restart`, `resume`, `load`, `link` or `undo`) and `previous`: the same summary of the game that was left, or null.
 * @fires game-beforemove - The player is about to move; cancel it to refuse. Adds `move`.
 * @fires game-move - After each move, automatic ones too. Adds `move`, `cards`, `flipped` (a card or null) and `auto`.
 * @fires game-undo - After an undo or a rewind. Adds `moves` and `reason`: `undo` or `rewind`.
 * @fires game-redo - After a redo. Adds `moves`.
 * @fires game-win - After the last move's event, once for each `id`. Adds `undosUsed`, `hintsUsed` and `record`.
 * @fires game-lose - The status became `lost`.
 * @fires game-hint - A hint is shown. Adds `move` and `reason`.
 * @fires game-change - A read-only property other than the clock changed.
 * @fires game-tick - Each second that the clock runs.
 * @fires game-settings - The player changed a setting. Has only `name` and `value`.
 * @fires game-share - The player is about to share; cancel it, or change `event.shareData`: `{ text, url, files? }`.
 * @fires game-dialog - A dialog opened. Has only `name`: one for `showDialog`, or `deal`, `replace`, `win` or `lose`.
 * @fires game-save - What `exportData()` would give has changed. At most once a task, with an empty detail.
 * @fires game-error - A bad attribute, link or stored value, or storage refused. Has only `code` and `message`.
 *
 * @slot win - Replaces the text of the dialog for a win.
 * @slot win-extra - Goes under the result of a win, which stays.
 * @slot toolbar - The page's own buttons, among the built-in ones.
 * @slot lose - Replaces the text of the dialog for no moves left.
 *
 * @csspart table - The whole game.
 * @csspart header - The bar with the deal's name and the readouts.
 * @csspart deal - The name or date of the deal.
 * @csspart status - The score, moves and clock.
 * @csspart toolbar - The bar of buttons.
 * @csspart tray - The menu behind More, on a narrow table.
 * @csspart message - A hint's reason, or a notice.
 * @csspart dialog - Any dialog.
 * @csspart button - Any button.
 * @csspart primary - With `button`: the main one of a dialog.
 * @csspart button-undo - With `button`: one for each `ui` name of a button, and for `more`, `close` and `back`.
 * @csspart pile - The place of a pile.
 * @csspart stock - With `pile`: the stock.
 * @csspart waste - With `pile`: the waste.
 * @csspart foundation - With `pile`: any foundation.
 * @csspart column - With `pile`: any column.
 * @csspart cell - With `pile`: any free cell.
 * @csspart place - With `pile`: the place of one card in a pyramid or a peak.
 * @csspart pile-t3 - With `pile`: one for each pile, in the notation.
 * @csspart empty - With `pile`: it holds no card.
 * @csspart cleared - With `empty`: it marks a row, peak or column that is cleared.
 * @csspart target - With `pile`: the held or hinted card can go here.
 * @csspart count - On the stock: its cards, or in Spider its deals, and the passes left where they are limited.
 * @csspart streak - On the waste: the length of the streak.
 * @csspart card - A card.
 * @csspart face-down - With `card`: it shows its back, and has no name that tells what it is.
 * @csspart face-up - With `card`: it shows its face.
 * @csspart red - With `face-up`: a heart or a diamond.
 * @csspart black - With `face-up`: a spade or a club.
 * @csspart suit-h - With `face-up`: one for each suit.
 * @csspart rank-q - With `face-up`: one for each rank; ten is `t`.
 * @csspart card-qh - With `face-up`: one for each card.
 * @csspart selected - With `card`: it is picked up.
 * @csspart dragging - With `card`: it is being dragged.
 * @csspart hinted - With `card`: the hint is to move it.
 * @csspart blocked - With `face-up`: it is dimmed, as it cannot move.
 * @csspart art - The drawing on a face-up card.
 *
 * @cssState dealing - A winnable deal is being sought, or the page holds the deal back.
 * @cssState playing - The game goes on.
 * @cssState won - The game is won.
 * @cssState lost - No useful move is left.
 * @cssState paused - The cards are covered.
 *
 * @cssprop --game-table-background - Any `background`, for the table.
 * @cssprop --game-card-face-background - Any `background`, for face-up cards.
 * @cssprop --game-card-back-background - Any `background`, for face-down cards.
 * @cssprop --game-text-color - Text and icons on the table.
 * @cssprop --game-accent-color - The rings on selected, hinted and target cards.
 * @cssprop --game-pile-color - The outlines and marks of empty piles.
 * @cssprop --game-red-color - Hearts and diamonds.
 * @cssprop --game-black-color - Spades and clubs.
 * @cssprop --game-font-family - The font of all text. Cards are drawn, and use none.
 * @cssprop [--game-font-size=14px] - The size of text.
 * @cssprop --game-card-radius - The corners of cards and piles.
 * @cssprop --game-card-shadow - Any `box-shadow`, for cards at rest.
 * @cssprop --game-card-max-width - The widest that a card may grow.
 * @cssprop --game-gap - The space between columns.
 * @cssprop [--game-move-duration=230ms] - How long a card takes to fly. `0s` stops the cards' motion.
 */
export abstract class SolitaireElement<Types extends GameTypes> extends LitElement {
  /** Gives a game's class an attribute and a property for each option. */
  protected static defineOptions(table: OptionTable): void {
    defineOptionProperties<SolitaireElement<GameTypes>>(this, Object.keys(table), {
      get: (element, name) => element.#model.options.property(name),
      set: (element, name, value) => element.#setOption(name, value),
    });
  }

  readonly #events: EventQueue;
  /** Taken at once, as a document that lacks the element's definition refuses them. */
  readonly #internals = super.attachInternals?.();
  readonly #model: Model;
  readonly #optionNames: readonly string[];
  /** Made on first need, as a server has no nodes to make it from. */
  #view: View | undefined;

  constructor(variant: Variant) {
    super();
    this.#optionNames = Object.keys(variant.options);
    this.#events = new EventQueue(this, variant.name);
    const { storage, tabStorage } = new StorageController(this, (name) => catchUp(this.#model, name));
    this.#model = createModel(variant, {
      storage,
      tabStorage,
      pageLoad,
      post: (event) => {
        if (event.name === 'error') console.warn(`<${this.localName}>: ${event.detail.message}`);
        this.#events.post(event);
        this.#view?.handle(event);
      },
      settled: (cause) => {
        // While a card is dragged the clock's readout waits, so that nothing is rendered or laid out.
        if (cause === 'change' || !this.#view?.isDragging) this.requestUpdate();
        this.#events.flush();
      },
      allows: (detail) => this.#events.send({ name: 'beforemove', detail }),
      asksToStart: (detail) => this.#events.askToStart(detail),
      dataChanged: this.#events.postSave,
      moveMs: () => this.#view?.moveMs ?? 0,
      linkIn: (parameter) => new URLSearchParams(location.search).get(parameter),
      unlessOnPage: (game, callback) => unlessNear(this, `${game}-game`, callback),
    });
    new StyleSheetsController(this);
    new StatesController(this, this.#internals, this.#model);
    new VisibilityController(this, this.#model);
    new MidnightController(this, this.#model);
  }

  /** The game on the table. Null until the first deal. */
  get game(): Types['Game'] | null {
    return this.#model.session.game;
  }

  /** This deal's score. Null under rules that keep none. */
  get score(): number | null {
    const { attempt } = this.#model.session;
    return attempt?.score ?? null;
  }

  /** The time on the clock. */
  get elapsedMs(): number {
    const { attempt } = this.#model.session;
    return attempt?.elapsedMs ?? 0;
  }

  /** Whether the cards are covered and the clock is stopped. */
  get paused(): boolean {
    return this.#model.session.isPaused;
  }

  /** Whether `undo()` would change anything. */
  get canUndo(): boolean {
    return this.#model.session.canUndo;
  }

  /** Whether `redo()` would change anything. */
  get canRedo(): boolean {
    return this.#model.session.canRedo;
  }

  /** Whether `finish()` would win the game. */
  get canFinish(): boolean {
    return this.#model.autoplay.canFinish;
  }

  /**
   * All that the player may choose, rules included, by property name, such as `{ theme, fourColor }`:
   * the page's values, with the player's choices over them.
   */
  get settings(): Types['Settings'] {
    return { ...this.#model.options.settings };
  }

  /** The statistics for the rules of the game on the table. */
  get stats(): Stats {
    const { statistics, session } = this.#model;
    return { ...statistics.statsUnder(session.rules) };
  }

  /**
   * How the daily deals stand: `{ today, run, bestRun, days }`, where `days` has `won` or `begun` by date.
   * A day that was won later shows as won, and does not lengthen a run.
   */
  get daily(): Daily {
    const { daily } = this.#model.statistics;
    return { ...daily, days: { ...daily.days } };
  }

  /**
   * Deals a game, with options as for `Game.start`, a `difficulty`, or the `day` of a daily deal. Rules
   * that are left out are those in force. Any other key gets a console warning.
   */
  async newGame(options?: Types['GameOptions'] & NewGameOptions): Promise<void> {
    const { variant, pageWatcher } = this.#model;
    // Bad options are refused before anything has changed.
    variant.start(options ?? {});
    const checked = parseNewGameOptions(options ?? {});
    const known = ['seed', 'deal', 'day', 'difficulty', ...variant.ruleNames];
    for (const key of Object.keys(options ?? {}).filter((name) => !known.includes(name))) {
      console.warn(`<${this.localName}>: newGame ignores ${quote(key)}; its options are ${known.join(', ')}`);
    }
    this.#takeEarlyProperties();
    return pageWatcher.newGame({ ...options, ...checked });
  }

  /** Starts the same deal again. */
  restart(): void {
    const { session, switcher } = this.#current();
    session.requireAttempt();
    void switcher.switchTo({ type: 'restart', isByPlayer: false });
  }

  /** Plays a move as the player would. Throws if it is illegal; false if a listener cancelled it. */
  playMove(move: string): boolean {
    return this.#current().session.playMove(move);
  }

  /** Takes back a move with its automatic moves, or brings back the game that was just replaced. */
  undo(): boolean {
    return this.#current().session.undo();
  }

  /** Reverses the last undo or rewind. */
  redo(): boolean {
    return this.#current().session.redo();
  }

  /** Shows a hint. Resolves with null when there is none, or when the game moves on first. */
  async hint(): Promise<Types['Hint'] | null> {
    return this.#current().advisor.ask();
  }

  /** Plays the game out if `canFinish`. Resolves with whether that won it. */
  finish(): Promise<boolean> {
    return this.#current().autoplay.finish();
  }

  /** Covers the cards and stops the clock. */
  pause(): void {
    this.#current().session.setPaused(true);
  }

  /** Ends a pause, as any move also does. */
  resume(): void {
    this.#current().session.setPaused(false);
  }

  /** The game as plain JSON, for `load` or `verify`. */
  toRecord(): Types['PlayedRecord'] {
    const { session } = this.#current();
    return session.requireAttempt().toRecord();
  }

  /** Puts a recorded game on the table. A bad record throws and changes nothing. */
  load(record: Types['RecordInput']): void {
    this.#takeEarlyProperties();
    this.#model.pageWatcher.load(record);
  }

  /** The address that deals this game's cards. Without `url-param`, only the value that such an address would hold. */
  toLink(): string {
    return linkOf(this.#current());
  }

  /** The tables, settings, statistics and days, as plain JSON for `importData`. It needs no `storage-key`. */
  exportData(): ExportedData {
    this.#applyAttributes();
    return this.#model.store.exportData();
  }

  /**
   * Merges in what `exportData` gave, as an object or as text. Neither order nor repeats matter. Bad
   * data throws and changes nothing.
   */
  importData(data: ExportedData | string): void {
    this.#applyAttributes();
    importData(this.#model, data);
  }

  /**
   * Erases everything that is stored under `key`. The default is the `storage-key`, or the last one if that has
   * been removed. The game on the table stays.
   */
  clearStorage(key?: string): void {
    const checked = text().parse(key, 'the key');
    this.#applyAttributes();
    clearStorage(this.#model, checked);
  }

  /** Opens `settings`, `stats`, `help`, `share`, `calendar`, `review` or `tutorial`. */
  showDialog(name: (typeof PUBLIC_DIALOGS)[number]): void {
    const dialog = parseChoice('the dialog', PUBLIC_DIALOGS, name);
    const open = () => this.#madeView().openDialog(dialog);
    if (dialog === 'review' && !this.#current().session.attempt) void this.updateComplete.then(open);
    else open();
  }

  /** Erases the statistics of every rule set, and the days won. */
  resetStats(): void {
    // Storage is opened by the first update.
    if (this.hasUpdated) this.#current().statistics.reset();
    else void this.updateComplete.then(() => this.resetStats());
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot
      ?.querySelector<HTMLElement>(
        '.backdrop .content, .sheet .content, .cover:not([inert]), .baize:not([inert]) [tabindex="0"]',
      )
      ?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = this.#optionNames.find((candidate) => attributesOf(candidate).includes(attribute));
    if (name) this.#setOption(name, value);
    else super.attributeChangedCallback(attribute, old, value);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#madeView();
  }

  /**
   * A browser gives an element its internals only once, so a subclass shares them.
   * @internal
   */
  override attachInternals(): ElementInternals {
    return this.#internals;
  }

  /** Without Lit's styles, which only the document that loaded the script can take. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override willUpdate(): void {
    // Listeners wait until the table is drawn, and so cannot change it halfway.
    this.#events.hold();
    this.#applyAttributes();
  }

  protected override render(): TemplateResult {
    return this.#madeView().render();
  }

  protected override updated(): void {
    this.#events.release();
  }

  /** Also waits for the search for a winnable deal. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { switcher } = this.#model;
    do {
      await switcher.search;
      await super.getUpdateComplete();
    } while (switcher.search || this.isUpdatePending);
    return true;
  }

  #setOption(name: string, value: unknown): void {
    if (this.#model.options.setProperty(name, value)) this.requestUpdate();
  }

  #applyAttributes(): void {
    this.#takeEarlyProperties();
    this.#model.pageWatcher.applyAttributes();
  }

  /** A property that was set before the element was defined hides its accessor. */
  #takeEarlyProperties(): void {
    const { options } = this.#model;
    for (const name of this.#optionNames.filter((candidate) => Object.hasOwn(this, candidate))) {
      options.setProperty(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }

  #madeView(): View {
    this.#view ??= new View(this, this.#model, this.#events);
    return this.#view;
  }

  /** The owners, once attributes set earlier in this task have had their effect. */
  #current(): Model {
    if (this.hasUpdated) this.#applyAttributes();
    return this.#model;
  }
}

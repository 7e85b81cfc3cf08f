import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { parseChoice } from '../core/choices.js';
import { checkDay } from '../core/day.js';
import { quote } from '../core/errors.js';
import { wantsMoves } from '../core/link-calls.js';
import type { Hint } from '../core/solver.js';
import { challengeStateOf, type ChallengeState } from '../session/challenge.js';
import type { GoalReason } from '../session/hints/goal-advice.js';
import { createModel, type Model } from '../session/model.js';
import { text } from '../session/option.js';
import { changeSettings, parseSettings } from '../session/settings.js';
import { figuresOf, type GameFigures } from '../table/standing.js';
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
import { PUBLIC_DIALOGS, type PublicDialogName } from './dialogs/list.js';
import { afterHydration } from './hydration.js';
import { defineOptionProperties, optionOfAttribute, takeEarlyProperties } from './option-properties.js';
import { unlessPageHas } from './page.js';
import { linkOf } from './share.js';
import { stylesFor } from './styles/index.js';
import { View } from './view.js';

/**
 * The public API that all games share. Each game's element extends this class. In the names of events and
 * custom properties below, `game` stands for the name of the game, as in `klondike-win`.
 *
 * @fires game-beforestart - Fires before the player gets another game. Cancel it to refuse, or delay the game with `event.waitUntil(promise)`. Adds `reason` (`new`, `restart` or `daily`), and `day` when the reason is `daily`.
 * @fires game-start - A game has started or resumed. Adds `reason` (`new`, `restart`, `resume`, `load`, `link` or `undo`) and `previous`, which is the summary of the previous game, or null.
 * @fires game-beforemove - Fires before the player's move. Cancel it to refuse the move. Adds `move`.
 * @fires game-move - Fires after each move, including automatic moves. Adds `move`, `cards`, `flipped` (a card or null) and `auto`.
 * @fires game-undo - Fires after an undo or a rewind. Adds `moves` and `reason` (`undo` or `rewind`).
 * @fires game-redo - Fires after a redo. Adds `moves`.
 * @fires game-win - The game is won. Fires after the event of the last move, and only once for each `id`. Adds `undosUsed`, `hintsUsed` and `record`.
 * @fires game-lose - The game's status became `lost`.
 * @fires game-goal - A goal other than `win` is met, or any goal is missed. Adds `goalStatus` (`met` or `missed`), `goal`, `maxMoves` and `record`.
 * @fires game-hint - A hint is shown. Adds `move` and `reason`.
 * @fires game-change - A read-only property other than the clock changed.
 * @fires game-tick - Fires every second while the clock runs.
 * @fires game-settings - The player changed a setting. The detail has only `name` and `value`.
 * @fires game-share - Fires before the player shares. Cancel it, or change `event.shareData`, which is `{ text, url, files? }`.
 * @fires game-dialog - A dialog opened. The detail has only `name`: a name that `showDialog` accepts, or `deal`, `replace`, `win`, `lose`, `goal`, `rival` or `replay`.
 * @fires game-save - The data that `exportData()` returns has changed. Fires at most once per task, with an empty detail.
 * @fires game-error - An attribute, link or stored value is invalid, the browser refused access to storage, or code could not be loaded. The detail has only `code` and `message`.
 *
 * @slot win - Replaces the text of the win dialog.
 * @slot win-extra - Adds content below the result in the win dialog.
 * @slot goal - Replaces the text of the dialog that opens when a goal other than `win` is met.
 * @slot toolbar - Adds the host page's own buttons to the toolbar.
 * @slot lose - Replaces the text of the dialog that opens when no moves are left.
 *
 * @csspart table - The whole game.
 * @csspart header - The bar that names the game and holds the readouts.
 * @csspart deal - The game, its rules, and the name or date of the deal.
 * @csspart status - The score, moves and clock.
 * @csspart toolbar - The bar of buttons.
 * @csspart tray - The menu that the More button opens in a narrow element.
 * @csspart message - A message beside the cards, such as a hint or the reason why a move is refused.
 * @csspart dialog - Any dialog.
 * @csspart button - Any button.
 * @csspart primary - The main button of a dialog or a message, and the mark of a day that is won.
 * @csspart button-undo - With `button`: a single button, by its name in `ui`, or `more`, `close` or `back`.
 * @csspart pile - The place on the table where a pile lies.
 * @csspart stock - With `pile`: the stock.
 * @csspart waste - With `pile`: the waste.
 * @csspart foundation - With `pile`: any foundation.
 * @csspart column - With `pile`: any column.
 * @csspart cell - With `pile`: any free cell.
 * @csspart place - With `pile`: the place of one card in a pyramid or a peak.
 * @csspart pile-t3 - With `pile`: a single pile, by its name in the move notation.
 * @csspart empty - With `pile`: the pile has no cards.
 * @csspart cleared - With `empty`: the mark of a row, peak or column that the player has cleared.
 * @csspart target - With `pile`: the selected, dragged or hinted card can move here.
 * @csspart count - The badge on the stock. It shows the cards left (in Spider, the deals left), and which pass this is if the passes are limited.
 * @csspart streak - The badge on the waste that shows the length of the streak.
 * @csspart card - A card.
 * @csspart face-down - With `card`: the card shows its back. No part name reveals which card it is.
 * @csspart face-up - With `card`: the card shows its face.
 * @csspart red - With `face-up`: a heart or a diamond.
 * @csspart black - With `face-up`: a spade or a club.
 * @csspart suit-h - With `face-up`: the card's suit.
 * @csspart rank-q - With `face-up`: the card's rank. Ten is `t`.
 * @csspart card-qh - With `face-up`: the card's rank and suit.
 * @csspart selected - With `card`: the player has selected the card.
 * @csspart dragging - With `card`: the player is dragging the card.
 * @csspart hinted - With `card`: the hint suggests moving the card.
 * @csspart blocked - With `face-up`: the card is dimmed because it cannot move.
 * @csspart art - The drawing on a face-up card.
 *
 * @cssState dealing - The element is searching for a winnable deal, or the host page is delaying the deal.
 * @cssState playing - The game is neither won nor lost.
 * @cssState won - The game is won.
 * @cssState lost - No useful move is left.
 * @cssState paused - The game is paused and the cards are covered.
 *
 * @cssprop --game-table-background - Any `background`, for the table.
 * @cssprop --game-card-face-background - Any `background`, for face-up cards.
 * @cssprop --game-card-back-background - Any `background`, for face-down cards.
 * @cssprop --game-text-color - Text and icons on the table.
 * @cssprop --game-accent-color - The rings on selected, hinted and target cards.
 * @cssprop --game-pile-color - The outlines and marks of empty piles.
 * @cssprop --game-red-color - Hearts and diamonds.
 * @cssprop --game-black-color - Spades and clubs.
 * @cssprop --game-font-family - The font of all text. Cards are drawings and use no font.
 * @cssprop [--game-font-size=14px] - The size of text.
 * @cssprop --game-card-radius - The corner radius of cards and piles.
 * @cssprop --game-card-shadow - Any `box-shadow`, for cards at rest.
 * @cssprop --game-card-max-width - The maximum width of a card.
 * @cssprop --game-gap - The space between columns.
 * @cssprop [--game-move-duration=230ms] - How long a card takes to move. `0s` turns card animation off.
 */
export class SolitaireElement<Types extends GameTypes> extends LitElement {
  declare static styles: CSSResultGroup;
  /** @internal */
  static variant: Variant;

  /**
   * Makes the element class of a game, with an attribute and a property for each of its options.
   * @internal
   */
  static forGame(variant: Variant): typeof SolitaireElement {
    class GameElement<Types extends GameTypes> extends SolitaireElement<Types> {
      static override variant = variant;
      static override styles = stylesFor(variant.name);
    }
    defineOptionProperties<SolitaireElement<GameTypes>>(GameElement, Object.keys(variant.options), {
      get: (element, name) => element.#model.options.property(name),
      set: (element, name, value) => element.#setOption(name, value),
    });
    return GameElement;
  }

  readonly #events: EventQueue;
  /** Attached in the constructor, because `attachInternals` throws in a document where the element is not defined. */
  readonly #internals = super.attachInternals?.();
  readonly #model: Model;
  readonly #styleSheets: StyleSheetsController;
  readonly #optionNames: readonly string[];
  /** Created on first use, because a server has no DOM. */
  #view: View | undefined;

  constructor() {
    super();
    const { variant } = new.target;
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
        // Do not update the clock during a drag, so that the drag causes no rendering or layout.
        if (cause === 'change' || !this.#view?.isDragging) this.requestUpdate();
        this.#events.flush();
      },
      allows: (detail) => this.#events.send({ name: 'beforemove', detail }),
      asksToStart: (detail) => this.#events.askToStart(detail),
      dataChanged: this.#events.postSave,
      moveMs: () => this.#view?.moveMs ?? 0,
      linkIn: (parameter) => new URLSearchParams(location.search).get(parameter),
      unlessOnPage: (game, callback) => unlessPageHas(this, `${game}-game`, callback),
    });
    this.#styleSheets = new StyleSheetsController(this, variant.name);
    new StatesController(this, this.#internals, this.#model);
    new VisibilityController(this, this.#model);
    new MidnightController(this, this.#model);
  }

  /** The current game. It is null until the first deal. */
  get game(): Types['Game'] | null {
    return this.#model.session.game;
  }

  /** The score of the current game. It is null if the rules have no scoring. */
  get score(): number | null {
    const { attempt } = this.#model.session;
    return attempt?.score ?? null;
  }

  /** The playing time of the current game, in milliseconds. */
  get elapsedMs(): number {
    const { attempt } = this.#model.session;
    return attempt?.elapsedMs ?? 0;
  }

  /**
   * The challenge on the table: `{ goal, maxMoves, status, done, of, movesLeft }`. `status` is `open`, `met` or
   * `missed`. It is null in an ordinary game.
   */
  get challenge(): ChallengeState | null {
    const { attempt } = this.#model.session;
    return attempt && challengeStateOf(attempt);
  }

  /**
   * The friend's game that came with the link to this deal: `{ moveCount, score, elapsedMs }`, or null. The time is
   * the friend's own claim.
   */
  get rival(): GameFigures | null {
    const rival = this.#model.session.attempt?.rival;
    return rival ? figuresOf(rival) : null;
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
   * Every setting and rule that the player can choose, by property name, such as `{ theme, fourColor }`. The
   * player's choices override the host page's values.
   */
  get settings(): Types['Settings'] {
    return { ...this.#model.options.settings };
  }

  /** The statistics for the rules of the current game. */
  get stats(): Stats {
    const { statistics, session } = this.#model;
    return { ...statistics.statsUnder(session.rules) };
  }

  /**
   * The player's progress with daily deals: `{ today, run, bestRun, days }`. `run` is the current streak and
   * `bestRun` is the longest. `days` maps dates to `won` or `begun`. A deal that is won after its day shows as
   * won, but does not extend a streak.
   */
  get daily(): Daily {
    const { daily } = this.#model.statistics;
    return { ...daily, days: { ...daily.days } };
  }

  /**
   * Deals a new game. It takes the options of `Game.start`, a `difficulty`, the `day` of a daily deal, or a `goal`
   * and `maxMoves`. Omitted rules keep their current values. An unknown option logs a console warning.
   */
  async newGame(options?: Types['GameOptions'] & NewGameOptions): Promise<void> {
    const { variant, pageWatcher } = this.#model;
    // Validate the options first, so that bad options throw before anything changes.
    variant.start(options ?? {});
    const checked = parseNewGameOptions(options ?? {});
    const known = ['seed', 'deal', 'day', 'difficulty', 'goal', 'maxMoves', ...variant.ruleNames];
    for (const key of Object.keys(options ?? {}).filter((name) => !known.includes(name))) {
      console.warn(`<${this.localName}>: newGame ignores ${quote(key)}; its options are ${known.join(', ')}`);
    }
    this.#takeEarlyProperties();
    return pageWatcher.newGame({ ...options, ...checked });
  }

  /**
   * Goes to the daily deal of a day, as the player would from the calendar. The default is today. Unlike `newGame`,
   * it sends `beforestart`.
   */
  playDaily(day?: string): Promise<void> {
    const checked = checkDay('the day', text().parse(day, 'the day'));
    this.#applyAttributes();
    const { switcher, options } = this.#model;
    return switcher.switchTo({ type: 'day', day: checked || options.today });
  }

  /** Starts the same deal again. */
  restart(): void {
    const { session, switcher } = this.#updatedModel();
    session.requireAttempt();
    void switcher.switchTo({ type: 'restart', isByPlayer: false });
  }

  /** Plays a move as the player would. Throws if the move is illegal. Returns false if a listener cancelled it. */
  playMove(move: string): boolean {
    return this.#updatedModel().session.playMove(move);
  }

  /** Undoes the last move and the automatic moves that followed it, or brings back the game that was just replaced. */
  undo(): boolean {
    return this.#updatedModel().session.undo();
  }

  /** Reverses the last undo or rewind. */
  redo(): boolean {
    return this.#updatedModel().session.redo();
  }

  /**
   * Shows a hint and resolves with it. Resolves with null if there is no hint, or if the game changes before the
   * hint is found. In a challenge, the `reason` is `goal`, or `goal-guess` if the move is not proved to meet the goal.
   */
  async hint(): Promise<Types['Hint'] | Hint<GoalReason> | null> {
    return this.#updatedModel().advisor.ask();
  }

  /** Plays the remaining moves if `canFinish` is true. Resolves with true if that won the game. */
  finish(): Promise<boolean> {
    return this.#updatedModel().autoplay.finish();
  }

  /** Covers the cards and stops the clock. */
  pause(): void {
    this.#updatedModel().session.setPaused(true);
  }

  /** Ends a pause. Any move also ends it. */
  resume(): void {
    this.#updatedModel().session.setPaused(false);
  }

  /**
   * Changes settings and rules as the player would, by the names that `settings` has. A bad name or value throws
   * and changes nothing. So does a change that `lock` or `ui` denies the player.
   */
  setSettings(values: Partial<Types['Settings']>): void {
    this.#applyAttributes();
    changeSettings(this.#model, parseSettings(this.#model, values));
  }

  /** Returns the current game as plain JSON, for `load` or `verify`. */
  toRecord(): Types['PlayedRecord'] {
    const { session } = this.#updatedModel();
    return session.requireAttempt().toRecord();
  }

  /** Loads a recorded game. An invalid record throws and changes nothing. */
  load(record: Types['RecordInput']): void {
    this.#takeEarlyProperties();
    this.#model.pageWatcher.load(record);
  }

  /**
   * Returns a link to the current deal and its goal. With `moves: true` it also holds the moves and the time so
   * far, for a friend to beat. Without `url-param`, it returns only the value that the link's query parameter would
   * have.
   */
  toLink(options: { moves?: boolean } = {}): string {
    return linkOf(this.#updatedModel(), { withMoves: wantsMoves(options) });
  }

  /**
   * Returns the saved games, settings, statistics and daily results as plain JSON, for `importData`. It works
   * without a `storage-key`.
   */
  exportData(): ExportedData {
    this.#applyAttributes();
    return this.#model.store.exportData();
  }

  /**
   * Merges data from `exportData`, given as an object or as JSON text. The order of imports does not matter, and
   * importing the same data again changes nothing. Invalid data throws and changes nothing.
   */
  importData(data: ExportedData | string): void {
    this.#applyAttributes();
    importData(this.#model, data);
  }

  /**
   * Erases everything that is stored under `key`. The default is the `storage-key`, or its last value if the
   * attribute has been removed. The current game continues.
   */
  clearStorage(key?: string): void {
    const checked = text().parse(key, 'the key');
    this.#applyAttributes();
    clearStorage(this.#model, checked);
  }

  /** Opens `settings`, `stats`, `help`, `share`, `calendar`, `review` or `tutorial`. */
  showDialog(name: PublicDialogName): void {
    const dialog = parseChoice('the dialog', PUBLIC_DIALOGS, name);
    const open = () => this.#ensureView().openDialog(dialog);
    if (dialog === 'review' && !this.#updatedModel().session.attempt) void this.updateComplete.then(open);
    else open();
  }

  /** Erases the statistics of every rule set, and the record of daily deals won. */
  resetStats(): void {
    // Storage is opened by the first update.
    if (this.hasUpdated) this.#updatedModel().statistics.reset();
    else void this.updateComplete.then(() => this.resetStats());
  }

  /** Moves the keyboard focus to the table, or to the dialog or pause cover that is over it. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot
      ?.querySelector<HTMLElement>(
        '.backdrop .content, .sheet .content, .cover:not([inert]), .baize:not([inert]) [tabindex="0"]',
      )
      ?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = optionOfAttribute(this.#optionNames, attribute);
    if (name) this.#setOption(name, value);
    else super.attributeChangedCallback(attribute, old, value);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#ensureView();
  }

  /**
   * A browser gives an element its internals only once, so a subclass shares them.
   * @internal
   */
  override attachInternals(): ElementInternals {
    return this.#internals;
  }

  /** Skips Lit's styles, because they work only in the document that loaded the script. */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    return afterHydration(this, () => super.scheduleUpdate());
  }

  protected override willUpdate(): void {
    // Hold events until rendering ends, so that a listener cannot change the game in the middle of a render.
    this.#events.hold();
    this.#applyAttributes();
  }

  protected override render(): TemplateResult {
    return this.#ensureView().render();
  }

  protected override updated(): void {
    this.#events.release();
  }

  /** Makes `updateComplete` also wait for the search for a winnable deal, and for code that is being loaded. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { switcher } = this.#model;
    do {
      await switcher.search;
      await this.#view?.loading;
      await super.getUpdateComplete();
    } while (switcher.search || this.#view?.loading || this.isUpdatePending);
    return true;
  }

  #setOption(name: string, value: unknown): void {
    if (this.#model.options.setProperty(name, value)) this.requestUpdate();
  }

  #applyAttributes(): void {
    this.#takeEarlyProperties();
    this.#model.pageWatcher.applyAttributes();
  }

  #takeEarlyProperties(): void {
    takeEarlyProperties(this, this.#optionNames, (name, value) =>
      this.#model.options.setProperty(name, value),
    );
  }

  #ensureView(): View {
    this.#view ??= new View(this, this.#model, this.#events, this.#styleSheets);
    return this.#view;
  }

  /** Returns the model, after applying any attributes that were set earlier in this task. */
  #updatedModel(): Model {
    if (this.hasUpdated) this.#applyAttributes();
    return this.#model;
  }
}

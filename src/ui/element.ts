import type { RecordInput } from '../games/klondike/engine/game.js';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import { Game, type GameOptions } from '../games/klondike/engine/game.js';
import { parseChoice } from '../core/choices.js';
import { attributeName, CONFIG_NAMES } from '../session/option-table.js';
import { Director } from '../session/game-selector.js';
import type { Stats } from '../session/statistics/results.js';
import { PageValues } from '../session/options.js';
import { Round, type PlayedRecord } from '../session/round.js';
import { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import type { Hint } from '../games/klondike/solver/index.js';
import { KlondikeAttributes } from '../games/klondike/element.js';
import { frame } from './chrome/frame.js';
import { Outbox } from './controllers/event-queue.js';
import { Presence } from './controllers/visibility.js';
import { sharedStorage } from './controllers/storage.js';
import { showStates } from './controllers/states.js';
import { styles } from './styles/index.js';
import { View } from './view.js';

const ATTRIBUTES = CONFIG_NAMES.map(attributeName);
const PANELS = ['settings', 'stats', 'help', 'share'] as const;

/** A game of Klondike solitaire. */
export class KlondikeGame extends KlondikeAttributes {
  static override styles: CSSResultGroup = styles;

  static override properties: PropertyDeclarations = { strings: { attribute: false } };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  static {
    for (const name of CONFIG_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: KlondikeGame) {
          return this.#values.get(name);
        },
        set(this: KlondikeGame, value: unknown) {
          if (this.#values.set(name, value)) this.requestUpdate();
        },
      });
    }
  }

  readonly #outbox = new Outbox(this);
  readonly #session: Session = new Session({
    storage: sharedStorage(),
    post: (happening) => {
      if (happening.name === 'error') console.warn(`<${this.localName}>: ${happening.detail.message}`);
      this.#outbox.post(happening);
      this.#view?.hear(happening);
    },
    settled: () => {
      if (!this.#view?.skipsRender()) this.requestUpdate();
      this.#outbox.flush();
    },
    allows: (detail) => this.#outbox.send({ name: 'beforemove', detail }),
    moveMs: () => this.#view?.table.moveMs ?? 0,
    linkIn: (parameter) => new URLSearchParams(location.search).get(parameter),
  });
  readonly #director = new Director(this.#session);
  readonly #values = new PageValues(this.#session.report);
  /** Made on first need, as a server has no nodes to make it from. */
  #view: View | undefined;
  #internals: ElementInternals | undefined;

  constructor() {
    super();
    new Presence(this, this.#session, this.#director);
  }

  /** The game on the table. Null until the first deal. */
  get game(): Game | null {
    return this.#session.round?.game ?? null;
  }

  /** This deal's score. Null under `time-and-moves` and `none`. */
  get score(): number | null {
    return this.#session.round?.score ?? null;
  }

  /** The time on the clock. */
  get elapsedMs(): number {
    return this.#session.round?.clock.elapsedMs ?? 0;
  }

  /** Whether the cards are covered and the clock is stopped. */
  get paused(): boolean {
    return this.#session.isPaused;
  }

  /** Whether `undo()` would change anything. */
  get canUndo(): boolean {
    return this.#session.canUndo;
  }

  /** Whether `redo()` would change anything. */
  get canRedo(): boolean {
    return this.#session.canRedo;
  }

  /** Whether `finish()` would win the game. */
  get canFinish(): boolean {
    return this.#session.canFinish;
  }

  /** The settings in force: the page's, with the player's choices over them. */
  get settings(): Settings {
    return this.#session.publicSettings;
  }

  /** The statistics for the rules of the game on the table. */
  get stats(): Stats {
    return this.#session.stats;
  }

  /** Deals a game, with options as for `Game.start`. Rules that are left out are those in force. */
  async newGame(options?: GameOptions): Promise<void> {
    // Bad options are refused before anything has changed.
    Game.start(options ?? {});
    this.#configure(false);
    return this.#director.dealer.newGame(options ?? {});
  }

  /** Starts the same deal again. */
  restart(): void {
    this.#current();
    this.#director.dealer.restart();
  }

  /** Plays a move as the player would. Throws if it is illegal; false if a listener cancelled it. */
  playMove(move: string): boolean {
    return this.#current().playMove(move);
  }

  /** Takes back a move with its automatic moves, or brings back a displaced game. */
  undo(): boolean {
    return this.#current().undo();
  }

  /** Reverses the last undo or rewind. */
  redo(): boolean {
    return this.#current().redo();
  }

  /** Shows a hint. Resolves with null when there is none, or when the game moves on first. */
  async hint(): Promise<Hint | null> {
    const session = this.#current();
    return session.advisor.ask(session.needRound());
  }

  /** Plays the game out if `canFinish`. Resolves with whether that won it. */
  finish(): Promise<boolean> {
    return this.#current().finish();
  }

  /** Covers the cards and stops the clock. */
  pause(): void {
    this.#current().setPaused(true);
  }

  /** Ends a pause, as any move also does. */
  resume(): void {
    this.#current().setPaused(false);
  }

  /** The game as plain JSON, for `load` or `verify`. */
  toRecord(): PlayedRecord {
    return this.#current().needRound().toRecord();
  }

  /** Puts a recorded game on the table. A bad record throws and changes nothing. */
  load(record: RecordInput): void {
    const round = Round.fromRecord(record);
    this.#configure(false);
    this.#director.dealer.seat(round, 'load');
  }

  /** Opens `settings`, `stats`, `help` or `share`. */
  showDialog(name: (typeof PANELS)[number]): void {
    this.#madeView().dialogs.open(parseChoice('the dialog', PANELS, name));
  }

  /** Erases the statistics of every rule set. */
  resetStats(): void {
    // Storage is opened by the first update.
    if (this.hasUpdated) this.#current().resetStats();
    else void this.updateComplete.then(() => this.resetStats());
  }

  /** Puts the keyboard's focus on the table. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot
      ?.querySelector<HTMLElement>('dialog, .cover:not([inert]), .baize:not([inert]) [tabindex="0"]')
      ?.focus(options);
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = CONFIG_NAMES[ATTRIBUTES.indexOf(attribute)];
    if (!name) super.attributeChangedCallback(attribute, old, value);
    else if (this.#values.set(name, value)) this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#madeView();
  }

  /**
   * Constructed style sheets belong to one document, and the browser drops them on a move to another.
   * @internal
   */
  adoptedCallback(): void {
    const root = this.shadowRoot;
    if (root && !root.querySelector('style'))
      root.appendChild(document.createElement('style')).append(...styles.map(String));
  }

  protected override willUpdate(): void {
    // Listeners wait until the table is drawn, and so cannot change it halfway.
    this.#outbox.isHeld = true;
    this.#configure(true);
  }

  protected override render(): TemplateResult {
    return frame(this.#madeView());
  }

  protected override updated(): void {
    const { round, isPaused } = this.#session;
    const states = [this.#director.dealer.isDealing ? 'dealing' : round?.game.status, isPaused && 'paused'];
    showStates((this.#internals ??= this.attachInternals?.()), states);
    this.#outbox.isHeld = false;
    this.#outbox.flush();
  }

  /** Also waits for a winnable deal that is being sought. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { dealer } = this.#director;
    for (let awaited; awaited !== dealer.done || this.isUpdatePending;) {
      await super.getUpdateComplete();
      await (awaited = dealer.done);
    }
    return true;
  }

  /** Hands the attributes over. Without `deals`, the caller is about to seat a game of its own. */
  #configure(deals: boolean): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of CONFIG_NAMES.filter((candidate) => Object.hasOwn(this, candidate))) {
      this.#values.set(name, this[name]);
      delete this[name];
    }
    this.#director.configure(this.#values.config, deals);
  }

  #madeView(): View {
    return (this.#view ??= new View(this, this.#session, this.#director));
  }

  /** The session, once attributes set earlier in this task have had their effect. */
  #current(): Session {
    if (this.hasUpdated) this.#configure(true);
    return this.#session;
  }
}

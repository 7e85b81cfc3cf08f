import type { ReactiveController, ReactiveElement } from 'lit';
import { parseMove } from '../games/klondike/engine/moves.js';
import { isColumn, isFoundation } from '../games/klondike/engine/position.js';
import type { Translator } from '../locales/translator.js';
import { commandsOf } from '../session/commands.js';
import type { Control } from '../session/option-table.js';
import type { Director } from '../session/game-selector.js';
import { changesGame, type Happening } from '../session/events.js';
import type { Session } from '../session/session.js';
import { Announcer } from './controllers/announcer.js';
import { Table, type Surroundings } from './board/controller.js';
import { Dialogs } from './dialogs/controller.js';
import { Language } from './controllers/language.js';
import { Sounds, type Tune } from './controllers/sounds.js';

type Notice = 'badLink' | 'share.copied';

/** All that is seen and heard, and the state that exists only for that. The templates read from it. */
export class View implements ReactiveController, Surroundings {
  readonly session: Session;
  readonly director: Director;
  readonly table: Table;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  /** A message that stays on the table until the player goes on. */
  notice: Notice | undefined;

  readonly #host: ReactiveElement;
  readonly #language: Language;
  readonly #sounds = new Sounds();
  readonly #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  readonly #rerender = () => this.#host.requestUpdate();
  #hasStarted: boolean;
  #isMereTick = false;

  constructor(host: ReactiveElement, session: Session, director: Director) {
    this.#host = host;
    this.session = session;
    this.director = director;
    this.#hasStarted = !!session.round;
    this.#language = new Language(host);
    this.table = new Table(session, this);
    this.dialogs = new Dialogs(host, session);
    this.announcer = new Announcer(session, () => this.t);
    host.addController(this);
  }

  get t(): Translator {
    return this.#language.t;
  }

  get commands() {
    return commandsOf(this.session, this.director.dealer);
  }

  get isLocked(): boolean {
    const { round, config } = this.session;
    return !round || round.isWon || config.readonly || this.director.dealer.isDealing;
  }

  get theme(): string {
    const { theme } = this.session.settings;
    return theme !== 'auto' ? theme : this.#darkScheme.matches ? 'dark' : 'light';
  }

  /** Whether the page wants a built-in button or readout. */
  has(control: Control): boolean {
    const { ui, urlParam } = this.session.config;
    return ui.includes(control) && (control !== 'share' || !!urlParam);
  }

  say(text: string): void {
    this.announcer.say(text);
  }

  sound(tune: Tune): void {
    if (this.session.settings.sound && this.#host.isConnected) this.#sounds.play(tune);
  }

  notify(notice: Notice): void {
    this.notice = notice;
    this.say(this.t(notice));
    this.#rerender();
  }

  /** Backs out of the innermost thing that is open. False when nothing is. */
  cancel(): boolean {
    const { table, dialogs, session } = this;
    if (dialogs.isTrayOpen) dialogs.open(undefined);
    else if (!dialogs.panel && table.hand.grip.kind !== 'idle') table.act(() => table.hand.putBack());
    else if (dialogs.shown) dialogs.close();
    else if (this.notice || session.advisor.isThinking || session.advisor.hint !== undefined) {
      this.notice = undefined;
      session.advisor.forget();
      this.#rerender();
    } else return false;
    return true;
  }

  /** Called as each event happens, before any listener of the page can change the game again. */
  hear(happening: Happening): void {
    const { name, detail } = happening;
    this.table.hear(happening);
    // A tick can change the score, and so bring a change along.
    if (name !== 'change') this.#isMereTick = name === 'tick';
    if (name === 'error' && detail.code === 'bad-link') this.notify('badLink');
    // The first deal is part of the page loading, and makes no noise.
    if (!this.#hasStarted) {
      this.#hasStarted = name === 'start';
      return;
    }
    this.announcer.hear(happening);
    if (name === 'win') this.sound('win');
    if (!changesGame(name)) return;
    this.notice = undefined;
    if (name === 'move') this.director.dealer.fault = null;

    if (name === 'start' && !detail.moveCount) return this.sound('deal');
    const to = name === 'move' ? parseMove(detail.move)!.to : 's';
    this.sound(isFoundation(to) ? 'home' : isColumn(to) ? 'place' : 'draw');
  }

  /** While a card is dragged the clock's readout waits, so that nothing is rendered or laid out. */
  skipsRender(): boolean {
    const skips = this.#isMereTick && this.table.hand.grip.kind === 'dragging';
    this.#isMereTick = false;
    return skips;
  }

  hostConnected(): void {
    this.table.connect();
    this.#darkScheme.addEventListener('change', this.#rerender);
  }

  hostDisconnected(): void {
    this.table.disconnect();
    this.#sounds.close();
    this.#darkScheme.removeEventListener('change', this.#rerender);
  }

  hostUpdate(): void {
    this.table.readPace();
    this.dialogs.beforeRender();
  }

  hostUpdated(): void {
    const { table, dialogs, session } = this;
    if (session.isPaused || dialogs.panel) table.hand.drop();
    if (table.layout) table.draw();
    else table.measure();
    dialogs.afterRender(() => table.moveFocus());
    if (dialogs.shown === 'lost' && session.config.hints !== 'off' && this.#host.isConnected) {
      session.advisor.startReview(session.round!);
    }
    this.announcer.catchUp();
  }
}

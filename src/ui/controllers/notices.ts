import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { CardGame } from '../../core/game.js';
import type { TextKey } from '../../locales/texts.js';
import type { Values } from '../../locales/translator.js';
import { changesGame, type GameEvent } from '../../session/events.js';
import type { Notice } from '../../variant.js';

interface Dependencies {
  readonly say: (notice: Notice) => void;
  /** Announces a notice after the last announcement, without replacing it. */
  readonly add: (notice: Notice) => void;
  /** Whether the player is waiting for a dialog, a hint, a deal or a review's finding. */
  readonly isWaiting: () => boolean;
  readonly shownGame: () => CardGame | null;
  /** Whether saving the game has failed. */
  readonly isUnsaved: () => boolean;
  /** How many unfinished games have been dropped for lack of room. */
  readonly droppedCount: () => number;
  /** Whether the current game was dealt for a chosen difficulty. */
  readonly hasDifficulty: () => boolean;
  readonly today: () => string;
}

/**
 * Owns the messages that are both announced and shown. A notice stays until the game changes, and a warning stays
 * until the player closes it.
 */
export class Notices implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #deps: Dependencies;
  #shown: Notice | undefined;
  #expectedSeed: string | undefined;
  #isNewGameDue = false;
  #offersDifficulty = false;
  /** The day on which the player last played the current game. */
  #playedOn: string | undefined;
  #warning: 'unsaved' | 'waiting.dropped' | undefined;
  /** The game that was shown when some code failed to load. */
  #loadFailure: { readonly game: CardGame | null } | undefined;
  #wasUnsaved = false;
  #droppedCount = 0;

  constructor(host: ReactiveControllerHost, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  get shown(): Notice | undefined {
    return this.#shown;
  }

  /** The text that warns the player that saving has stopped, or that a game was dropped. */
  get warning(): TextKey | undefined {
    return this.#warning;
  }

  /** True from a failure to load code until the player tries again, or the cards change. */
  get hasLoadFailed(): boolean {
    return !!this.#loadFailure;
  }

  /** True from the moment the player starts a new game until the first move. */
  get offersDifficulty(): boolean {
    return this.#offersDifficulty;
  }

  /** True when no move has been made since the game was opened, or since midnight. */
  get isGreeting(): boolean {
    return this.#playedOn !== this.#deps.today();
  }

  show(key: TextKey, values?: Values): void {
    this.#deps.say({ key, values });
    this.write({ key, values });
  }

  showLoadFailure(): void {
    // The failure may follow a win, whose announcement must not be lost.
    if (!this.#loadFailure) this.#deps.add({ key: 'load.failed' });
    this.#loadFailure = { game: this.#deps.shownGame() };
    this.#host.requestUpdate();
  }

  /** Shows a notice without announcing it, because the caller has already done that. */
  readonly write = (notice: Notice): void => {
    this.#shown = notice;
    this.#host.requestUpdate();
  };

  readonly close = (): void => {
    this.#shown = undefined;
    this.#offersDifficulty = false;
    this.#warning = undefined;
    this.#loadFailure = undefined;
    this.#host.requestUpdate();
  };

  /**
   * Records the seed that the player asked for, so that a notice appears if `winnable` or `difficulty` deals
   * another seed.
   */
  expectSeed(seed: string): void {
    this.#expectedSeed = seed;
  }

  expectNewGame(): void {
    this.#isNewGameDue = true;
  }

  /** Unlike `handle`, this also gets the moves of other tabs, which arrive as silent `start` events. */
  noteActivity({ name, isSilent }: GameEvent): void {
    if (changesGame(name)) this.#playedOn = name === 'start' && !isSilent ? undefined : this.#deps.today();
  }

  handle({ name, detail }: GameEvent): void {
    if (!changesGame(name)) return;
    const asked = this.#expectedSeed;
    this.#shown = undefined;
    this.#expectedSeed = undefined;
    this.#offersDifficulty = this.#isNewGameDue && name === 'start' && detail.reason === 'new';
    this.#isNewGameDue = false;
    if (name === 'start' && asked && detail.seed?.startsWith(`${asked}-`))
      this.show(this.#deps.hasDifficulty() ? 'deal.regraded' : 'deal.became', { asked, seed: detail.seed });
  }

  hostUpdate(): void {
    const isUnsaved = this.#deps.isUnsaved();
    const droppedCount = this.#deps.droppedCount();
    if (this.#deps.isWaiting() || this.#loadFailure?.game !== this.#deps.shownGame())
      this.#loadFailure = undefined;
    if (!isUnsaved && this.#warning === 'unsaved') this.#warning = undefined;
    if (isUnsaved && !this.#wasUnsaved) this.#warn('unsaved');
    if (droppedCount > this.#droppedCount) this.#warn('waiting.dropped');
    this.#wasUnsaved = isUnsaved;
    this.#droppedCount = droppedCount;
  }

  #warn(key: 'unsaved' | 'waiting.dropped'): void {
    this.#warning = key;
    this.#deps.say({ key });
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { CardGame } from '../../core/game.js';
import type { TextKey } from '../../locales/texts.js';
import type { Translator, Values } from '../../locales/translator.js';
import { changesGame, type GameEvent } from '../../session/events.js';

interface Dependencies {
  readonly translator: () => Translator;
  readonly say: (text: string) => void;
  /** Announces a text after the last announcement, without replacing it. */
  readonly add: (text: string) => void;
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
  /** `game` is the game that was on the table when the notice was given. */
  #shown: { readonly text: string; readonly game: CardGame | null } | undefined;
  #expectedSeed: string | undefined;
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

  get shown(): { readonly text: string } | undefined {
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

  /** True when no move has been made since the game was opened, or since midnight. */
  get isGreeting(): boolean {
    return this.#playedOn !== this.#deps.today();
  }

  show(key: TextKey, values?: Values): void {
    this.showText(this.#deps.translator()(key, values));
  }

  showText(text: string): void {
    const { say, shownGame, translator } = this.#deps;
    say(text);
    // A refusal may begin with the name of a card, which is in lower case.
    const sentence = text.replace(/^./u, (letter) => letter.toLocaleUpperCase(translator().language));
    this.#shown = { text: sentence, game: shownGame() };
    this.#host.requestUpdate();
  }

  showLoadFailure(): void {
    // The failure may follow a win, whose announcement must not be lost.
    if (!this.#loadFailure) this.#deps.add(this.#deps.translator()('load.failed'));
    this.#loadFailure = { game: this.#deps.shownGame() };
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    this.#shown = undefined;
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

  /** Unlike `handle`, this also gets the moves of other tabs, which arrive as silent `start` events. */
  noteActivity({ name, isSilent }: GameEvent): void {
    if (changesGame(name)) this.#playedOn = name === 'start' && !isSilent ? undefined : this.#deps.today();
  }

  handle({ name, detail }: GameEvent): void {
    if (!changesGame(name)) return;
    const asked = this.#expectedSeed;
    this.#shown = undefined;
    this.#expectedSeed = undefined;
    if (name === 'start' && asked && detail.seed?.startsWith(`${asked}-`))
      this.show(this.#deps.hasDifficulty() ? 'deal.regraded' : 'deal.became', { asked, seed: detail.seed });
  }

  hostUpdate(): void {
    const isUnsaved = this.#deps.isUnsaved();
    const droppedCount = this.#deps.droppedCount();
    if (this.#deps.isWaiting() || this.#loadFailure?.game !== this.#deps.shownGame())
      this.#loadFailure = undefined;
    // The moves of a scene or of another tab send no event.
    if (this.#shown?.game && this.#shown.game !== this.#deps.shownGame()) this.#shown = undefined;
    if (!isUnsaved && this.#warning === 'unsaved') this.#warning = undefined;
    if (isUnsaved && !this.#wasUnsaved) this.#warn('unsaved');
    if (droppedCount > this.#droppedCount) this.#warn('waiting.dropped');
    this.#wasUnsaved = isUnsaved;
    this.#droppedCount = droppedCount;
  }

  #warn(key: 'unsaved' | 'waiting.dropped'): void {
    this.#warning = key;
    this.#deps.say(this.#deps.translator()(key));
  }
}

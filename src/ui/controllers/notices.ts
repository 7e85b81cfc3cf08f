import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { TextKey } from '../../locales/texts.js';
import { changesGame, type GameEvent } from '../../session/events.js';

interface Needs {
  readonly say: (notice: TextKey) => void;
  /** Whether storage refuses to take the game. */
  readonly isUnsaved: () => boolean;
}

/** Messages that are spoken and stay on the table: a notice until the player goes on, a warning until it is closed. */
export class Notices implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #needs: Needs;
  #shown: TextKey | undefined;
  #warning: 'none' | 'shown' | 'closed' = 'none';

  constructor(host: ReactiveControllerHost, needs: Needs) {
    this.#host = host;
    this.#needs = needs;
    host.addController(this);
  }

  get shown(): TextKey | undefined {
    return this.#shown;
  }

  /** Whether the table says that saving has stopped. */
  get isWarning(): boolean {
    return this.#warning === 'shown';
  }

  show(notice: TextKey): void {
    this.#shown = notice;
    this.#needs.say(notice);
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    this.#shown = undefined;
    if (this.isWarning) this.#warning = 'closed';
    this.#host.requestUpdate();
  };

  hear({ name }: GameEvent): void {
    if (changesGame(name)) this.#shown = undefined;
  }

  hostUpdate(): void {
    const { isUnsaved, say } = this.#needs;
    if (!isUnsaved()) this.#warning = 'none';
    else if (this.#warning === 'none') {
      this.#warning = 'shown';
      say('unsaved');
    }
  }
}

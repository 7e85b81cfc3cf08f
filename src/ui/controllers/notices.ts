import type { ReactiveControllerHost } from 'lit';
import type { TextKey } from '../../locales/texts.js';
import { changesGame, type GameEvent } from '../../session/events.js';

/** A message that is spoken, and stays on the table until the player goes on. */
export class Notices {
  readonly #host: ReactiveControllerHost;
  readonly #say: (notice: TextKey) => void;
  #shown: TextKey | undefined;

  constructor(host: ReactiveControllerHost, say: (notice: TextKey) => void) {
    this.#host = host;
    this.#say = say;
  }

  get shown(): TextKey | undefined {
    return this.#shown;
  }

  show(notice: TextKey): void {
    this.#shown = notice;
    this.#say(notice);
    this.#host.requestUpdate();
  }

  clear(): void {
    this.#shown = undefined;
    this.#host.requestUpdate();
  }

  hear({ name }: GameEvent): void {
    if (changesGame(name)) this.clear();
  }
}

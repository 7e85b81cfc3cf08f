import type { GameEvent } from '../../session/events.js';

/** Sends events in the order they happened, even when a listener causes more of them. */
export class EventQueue {
  readonly #element: HTMLElement;
  readonly #gameName: string;
  readonly #waiting: GameEvent[] = [];
  #isHeld = false;
  #isSending = false;

  constructor(element: HTMLElement, gameName: string) {
    this.#element = element;
    this.#gameName = gameName;
  }

  post(event: GameEvent): void {
    this.#waiting.push(event);
  }

  /** Events wait until `release`. */
  hold(): void {
    this.#isHeld = true;
  }

  release(): void {
    this.#isHeld = false;
    this.flush();
  }

  readonly flush = (): void => {
    if (this.#isHeld || this.#isSending || !this.#waiting.length) return;
    const page = this.#element.ownerDocument;
    if (page.readyState === 'loading')
      return page.addEventListener('DOMContentLoaded', this.flush, { once: true });
    this.#isSending = true;
    while (this.#waiting.length) this.send(this.#waiting.shift()!);
    this.#isSending = false;
  };

  /** At once, past the queue. False when a listener cancelled it. */
  send({ name, detail }: GameEvent): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: name === 'beforemove' };
    return this.#element.dispatchEvent(new CustomEvent(`${this.#gameName}-${name}`, options));
  }
}

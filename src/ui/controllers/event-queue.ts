import type { Details, Happening } from '../../session/events.js';

export type KlondikeEventMap = { [Name in keyof Details as `klondike-${Name}`]: CustomEvent<Details[Name]> };

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends KlondikeEventMap {}
}

/** Sends events in the order they happened, even when a listener causes more of them. */
export class Outbox {
  /** While set, events wait. */
  isHeld = false;

  readonly #element: HTMLElement;
  readonly #waiting: Happening[] = [];
  #isSending = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  post(happening: Happening): void {
    this.#waiting.push(happening);
  }

  readonly flush = (): void => {
    if (this.isHeld || this.#isSending || !this.#waiting.length) return;
    const page = this.#element.ownerDocument;
    if (page.readyState === 'loading')
      return page.addEventListener('DOMContentLoaded', this.flush, { once: true });
    this.#isSending = true;
    for (let next; (next = this.#waiting.shift());) this.send(next);
    this.#isSending = false;
  };

  /** At once, past the queue. False when a listener cancelled it. */
  send({ name, detail }: Happening): boolean {
    const options = { detail, bubbles: true, composed: true, cancelable: name === 'beforemove' };
    return this.#element.dispatchEvent(new CustomEvent(`klondike-${name}`, options));
  }
}

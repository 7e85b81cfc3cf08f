import { nextTask } from '../../core/slices.js';
import type { Details } from '../../session/events.js';
import { leaveFullscreenDuring } from '../fullscreen.js';
import type { Invitation } from '../share.js';

/** What the `beforestart` event has in addition to its `detail`. */
export interface Waiting {
  /**
   * Delays the deal until the promise resolves or rejects. Meanwhile the element is in `:state(dealing)`. Call
   * this method during the event.
   */
  waitUntil(promise: PromiseLike<unknown>): void;
}

/** What the `share` event has in addition to its `detail`. */
export interface Sharing {
  /** The data that will be shared. A listener may change or replace it. */
  shareData: Invitation;
}

/** An event by its name without the game's, such as `win`. */
interface Posted {
  readonly name: string;
  readonly detail: object;
}

const CANCELABLE = ['beforemove', 'beforestart', 'share'];

/** Sends events in the order they happened, even when a listener causes more of them. */
export class EventQueue {
  readonly #element: HTMLElement;
  readonly #gameName: string;
  readonly #queue: Posted[] = [];
  #isHeld = false;
  #isSending = false;
  /**
   * The state of the `save` event. It stays `sent` until the task ends, and becomes `again` if the data changes in
   * that time.
   */
  #save: 'none' | 'due' | 'sent' | 'again' = 'none';

  constructor(element: HTMLElement, gameName: string) {
    this.#element = element;
    this.#gameName = gameName;
  }

  post(event: Posted): void {
    this.#queue.push(event);
  }

  /** Keeps events in the queue until `release` is called. */
  hold(): void {
    this.#isHeld = true;
  }

  release(): void {
    this.#isHeld = false;
    this.flush();
  }

  readonly flush = (): void => {
    if (this.#isHeld || this.#isSending || !this.#queue.length) return;
    const page = this.#element.ownerDocument;
    if (page.readyState === 'loading')
      return page.addEventListener('DOMContentLoaded', this.flush, { once: true });
    this.#isSending = true;
    while (this.#queue.length) this.send(this.#queue.shift()!);
    this.#isSending = false;
  };

  /** Sends `save` after the current change is complete, and at most once in a task. */
  readonly postSave = (): void => {
    if (this.#save === 'sent') this.#save = 'again';
    if (this.#save !== 'none') return;
    this.#save = 'due';
    queueMicrotask(() => void this.#sendSave());
  };

  /** Sends the event immediately, without queueing it. Returns false if a listener cancelled it. */
  send(event: Posted): boolean {
    return this.#element.dispatchEvent(this.#eventOf(event));
  }

  /** Sends `beforestart`. Returns the promises passed to `waitUntil`, or false if a listener cancelled the event. */
  askToStart(detail: Details['beforestart']): false | unknown[] {
    const awaited: unknown[] = [];
    const event = this.#eventOf({ name: 'beforestart', detail });
    const waiting: Waiting = {
      waitUntil(promise) {
        if (!event.eventPhase)
          throw new DOMException('waitUntil must be called during the event', 'InvalidStateError');
        awaited.push(promise);
      },
    };
    if (!this.#element.dispatchEvent(Object.assign(event, waiting))) return false;
    void leaveFullscreenDuring(this.#element, Promise.allSettled(awaited));
    return awaited;
  }

  /** Sends `share`. Returns the data as the listeners left it, or false if a listener cancelled the event. */
  askToShare(detail: Details['share'], shareData: Invitation): false | Invitation {
    const event = Object.assign(this.#eventOf({ name: 'share', detail }), { shareData });
    return this.#element.dispatchEvent(event) && event.shareData;
  }

  async #sendSave(): Promise<void> {
    this.#save = 'sent';
    this.post({ name: 'save', detail: {} });
    this.flush();
    await nextTask();
    const isDue = this.#save !== 'sent';
    this.#save = 'none';
    if (isDue) this.postSave();
  }

  #eventOf({ name, detail }: Posted): CustomEvent {
    const options = { detail, bubbles: true, composed: true, cancelable: CANCELABLE.includes(name) };
    return new CustomEvent(`${this.#gameName}-${name}`, options);
  }
}

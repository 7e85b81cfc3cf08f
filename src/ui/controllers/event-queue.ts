import { nextTask } from '../../core/slices.js';
import type { Details, GameEvent } from '../../session/events.js';
import { leaveFullscreenDuring } from '../fullscreen.js';
import type { Invitation } from '../share.js';

/** What `beforestart` has beside its detail. */
export interface Waiting {
  /** Holds the deal, in `:state(dealing)`, until the promise has settled either way. Call it during the event. */
  waitUntil(promise: PromiseLike<unknown>): void;
}

/** What `share` has beside its detail. */
export interface Sharing {
  /** A listener may change or replace it. */
  shareData: Invitation;
}

const CANCELABLE = ['beforemove', 'beforestart', 'share'];

/** Sends events in the order they happened, even when a listener causes more of them. */
export class EventQueue {
  readonly #element: HTMLElement;
  readonly #gameName: string;
  readonly #waiting: GameEvent[] = [];
  #isHeld = false;
  #isSending = false;
  /** `sent` lasts to the end of the task, and is `again` once the data has changed after it. */
  #save: 'none' | 'due' | 'sent' | 'again' = 'none';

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

  /** Sends `save` when the change has ended, but at most once in a task. */
  readonly postSave = (): void => {
    if (this.#save === 'sent') this.#save = 'again';
    if (this.#save !== 'none') return;
    this.#save = 'due';
    queueMicrotask(() => void this.#sendSave());
  };

  /** At once, past the queue. False when a listener cancelled it. */
  send(event: GameEvent): boolean {
    return this.#element.dispatchEvent(this.#eventOf(event));
  }

  /** False when a listener cancelled it, and otherwise what they want waited for. */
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

  /** False when a listener cancelled it, and otherwise what they left to be shared. */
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

  #eventOf({ name, detail }: GameEvent): CustomEvent {
    const options = { detail, bubbles: true, composed: true, cancelable: CANCELABLE.includes(name) };
    return new CustomEvent(`${this.#gameName}-${name}`, options);
  }
}

import type { Details, GameEvent } from './events.js';
import type { Storage } from './storage/stored-items.js';

/** What the session needs from the element and the browser. */
export interface Host {
  /** `localStorage`. */
  readonly storage: Storage;
  /** `sessionStorage`. */
  readonly tabStorage: Storage;
  /** An id for this load of the page, and whether it came from a reload or from Back or Forward. */
  readonly pageLoad: () => { readonly id: number; readonly isReturn: boolean };
  /** Queues an event. No listener may run before `settled` is called. */
  post(event: GameEvent): void;
  /** The state is consistent again: render it and send the queued events. In a `tick` only time has passed. */
  settled(cause: 'change' | 'tick'): void;
  /** Sends `beforemove` at once. Returns false if a listener cancelled it. */
  readonly allows: (detail: Details['beforemove']) => boolean;
  /** Sends `beforestart` at once. Returns false if a listener cancelled it, and otherwise what to wait for. */
  readonly asksToStart: (detail: Details['beforestart']) => false | readonly unknown[];
  /** The result of `exportData` has changed. */
  readonly dataChanged: () => void;
  /** How long a card takes to fly. */
  readonly moveMs: () => number;
  /** The value of a query parameter in the page's URL. */
  readonly linkIn: (parameter: string) => string | null;
  /** Calls back once the page is parsed, unless the page contains the game with that name. */
  readonly unlessOnPage: (game: string, callback: () => void) => void;
}

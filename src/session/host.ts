import type { Details, Happening } from './events.js';
import type { Storage } from './storage/store.js';

/** What play needs from the page around it. */
export interface Host {
  readonly storage: Storage;
  /** Takes note of an event. No listener may run before `settled`. */
  post(happening: Happening): void;
  /** The state is whole again: show it, and let the listeners hear. */
  settled(): void;
  /** Asks the listeners at once whether the player may make a move. */
  allows(detail: Details['beforemove']): boolean;
  /** How long a card takes to fly. */
  moveMs(): number;
  /** The value of a parameter in the page's URL. */
  linkIn(parameter: string): string | null;
}

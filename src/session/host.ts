import type { Details, GameEvent } from './events.js';
import type { Storage } from './storage/stored-items.js';

/** What the session needs from the page around it. */
export interface Host {
  readonly storage: Storage;
  /** The same for this tab alone. */
  readonly tabStorage: Storage;
  /** Tells this load of the page from others, and whether it came by a reload or the history. */
  readonly pageLoad: () => { readonly id: number; readonly isReturn: boolean };
  /** Takes note of an event. No listener may run before `settled`. */
  post(event: GameEvent): void;
  /** The state is whole again: show it, and let the listeners hear. After a `tick` only time has passed. */
  settled(cause: 'change' | 'tick'): void;
  /** Asks the listeners at once whether the player may make a move. */
  readonly allows: (detail: Details['beforemove']) => boolean;
  /** Asks them whether the player may have another game. False when not, and otherwise what to wait for. */
  readonly asksToStart: (detail: Details['beforestart']) => false | readonly unknown[];
  /** What `exportData` would give is another now. */
  readonly dataChanged: () => void;
  /** How long a card takes to fly. */
  readonly moveMs: () => number;
  /** The value of a parameter in the page's URL. */
  readonly linkIn: (parameter: string) => string | null;
  /** Calls back once the page is parsed, unless it has the game with that name. */
  readonly unlessOnPage: (game: string, callback: () => void) => void;
}

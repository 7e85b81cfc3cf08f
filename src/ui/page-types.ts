// The types in which any game's element speaks to a page.
import type * as events from '../session/events.js';
import type { GameTypes } from '../variant.js';
import type { Sharing, Waiting } from './controllers/event-queue.js';

/** The events of the game with a name, by their types. */
export type EventMapOf<Game extends string, Types extends GameTypes> = {
  [Name in events.EventName as `${Game}-${Name}`]: CustomEvent<events.Details<Types>[Name]> &
    (Name extends 'beforestart' ? Waiting : Name extends 'share' ? Sharing : unknown);
};

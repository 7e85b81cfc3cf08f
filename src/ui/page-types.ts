// The event types that every game's element exposes to the host page.
import type * as events from '../session/events.js';
import type { GameTypes } from '../variant.js';
import type { Sharing, Waiting } from './controllers/event-queue.js';
import type { DialogName } from './dialogs/list.js';

/** Maps each event name of a game, such as `klondike-win`, to the type of that event. */
export type EventMapOf<Game extends string, Types extends GameTypes> = {
  [Name in events.EventName as `${Game}-${Name}`]: CustomEvent<events.Details<Types, DialogName>[Name]> &
    (Name extends 'beforestart' ? Waiting : Name extends 'share' ? Sharing : unknown);
};

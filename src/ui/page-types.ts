// The types of a game's events and attributes, as the host page sees them.
import type * as events from '../session/events.js';
import type { GameTypes } from '../variant.js';
import type { Sharing, Waiting } from './controllers/event-queue.js';
import type { DialogName } from './dialogs/list.js';

/** Maps each event name of a game, such as `klondike-win`, to the type of that event. */
export type EventMapOf<Game extends string, Types extends GameTypes> = {
  [Name in events.EventName as `${Game}-${Name}`]: CustomEvent<events.Details<Types, DialogName>[Name]> &
    (Name extends 'beforestart' ? Waiting : Name extends 'share' ? Sharing : unknown);
};

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? '' : '-'}${Lowercase<First>}${Hyphenated<Rest>}`
  : Name;

/** A value may also be written as it would be in HTML. */
type Written<Value> = Value | (Value extends number | boolean ? `${Value}` : never) | '' | null;

interface Spelled {
  draw: 'one' | 'three';
  suits: 'one' | 'two' | 'four';
}

/** What a framework's template may write on a game's tag, beside what every HTML element takes. */
export type TagAttributes<Element, Options> = {
  [Name in keyof Options & keyof Element & string as Name | Hyphenated<Name>]?: Written<
    Element[Name] | (Name extends keyof Spelled ? Spelled[Name] : never)
  >;
};

/** A handler for each event, named by a prefix and its type. */
export type TagHandlers<Events, Prefix extends string, More = unknown> = {
  [Type in keyof Events & string as `${Prefix}${Type}`]?: (event: Events[Type] & More) => void;
};

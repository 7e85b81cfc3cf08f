// What a framework's template may write on the tag, beside what every HTML element takes.
import type { KlondikeEventMap, KlondikeGame } from '../games/klondike/element.js';
import type { options } from '../games/klondike/options.js';

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? '' : '-'}${Lowercase<First>}${Hyphenated<Rest>}`
  : Name;

/** A value may also be written as it would be in HTML. */
type Written<Value> = Value | (Value extends number | boolean ? `${Value}` : never) | '' | null;

export type TagAttributes = {
  [Name in keyof typeof options as Name | Hyphenated<Name>]?: Written<
    KlondikeGame[Name] | (Name extends 'draw' ? 'one' | 'three' : never)
  >;
} & { strings?: KlondikeGame['strings'] };

/** A handler for each event, named by a prefix and its type. */
export type TagHandlers<Prefix extends string, More = unknown> = {
  [Type in keyof KlondikeEventMap as `${Prefix}${Type}`]?: (event: KlondikeEventMap[Type] & More) => void;
};

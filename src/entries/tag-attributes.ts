// What a framework's template may write on each game's tag, beside what every HTML element takes.
import type { KlondikeEventMap, KlondikeGame } from '../games/klondike/element.js';
import type { options as klondike } from '../games/klondike/options.js';
import type { FreeCellEventMap, FreeCellGame } from '../games/freecell/element.js';
import type { options as freecell } from '../games/freecell/options.js';
import type { SpiderEventMap, SpiderGame } from '../games/spider/element.js';
import type { options as spider } from '../games/spider/options.js';
import type { PyramidEventMap, PyramidGame } from '../games/pyramid/element.js';
import type { options as pyramid } from '../games/pyramid/options.js';
import type { TriPeaksEventMap, TriPeaksGame } from '../games/tripeaks/element.js';
import type { options as tripeaks } from '../games/tripeaks/options.js';
import type { GolfEventMap, GolfGame } from '../games/golf/element.js';
import type { options as golf } from '../games/golf/options.js';

interface Tags {
  'klondike-game': { element: KlondikeGame; options: typeof klondike; events: KlondikeEventMap };
  'freecell-game': { element: FreeCellGame; options: typeof freecell; events: FreeCellEventMap };
  'spider-game': { element: SpiderGame; options: typeof spider; events: SpiderEventMap };
  'pyramid-game': { element: PyramidGame; options: typeof pyramid; events: PyramidEventMap };
  'tripeaks-game': { element: TriPeaksGame; options: typeof tripeaks; events: TriPeaksEventMap };
  'golf-game': { element: GolfGame; options: typeof golf; events: GolfEventMap };
}

export type Tag = keyof Tags;

export type ElementOf<Name extends Tag> = Tags[Name]['element'];

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? '' : '-'}${Lowercase<First>}${Hyphenated<Rest>}`
  : Name;

/** A value may also be written as it would be in HTML. */
type Written<Value> = Value | (Value extends number | boolean ? `${Value}` : never) | '' | null;

interface Spelled {
  draw: 'one' | 'three';
  suits: 'one' | 'two' | 'four';
}

export type TagAttributes<Of extends Tag> = {
  [Name in keyof Tags[Of]['options'] & keyof ElementOf<Of> & string as Name | Hyphenated<Name>]?: Written<
    ElementOf<Of>[Name] | (Name extends keyof Spelled ? Spelled[Name] : never)
  >;
};

/** A handler for each event, named by a prefix and its type. */
export type TagHandlers<Of extends Tag, Prefix extends string, More = unknown> = {
  [Type in keyof Tags[Of]['events'] & string as `${Prefix}${Type}`]?: (
    event: Tags[Of]['events'][Type] & More,
  ) => void;
};

// Types for `<klondike-game>` in React's JSX: `import type {} from 'klondike-game/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { KlondikeEventMap, KlondikeGame } from '../games/klondike/element.js';
import type { options } from '../games/klondike/options.js';

type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? '' : '-'}${Lowercase<First>}${Hyphenated<Rest>}`
  : Name;

/** A value may also be written as it would be in HTML. */
type Written<Value> = Value | (Value extends number | boolean ? `${Value}` : never) | '' | null;

export type KlondikeProps = DetailedHTMLProps<HTMLAttributes<KlondikeGame>, KlondikeGame> & {
  [Name in keyof typeof options as Name | Hyphenated<Name>]?: Written<
    KlondikeGame[Name] | (Name extends 'draw' ? 'one' | 'three' : never)
  >;
} & {
  [Type in keyof KlondikeEventMap as `on${Type}`]?: (event: KlondikeEventMap[Type]) => void;
} & { strings?: KlondikeGame['strings'] };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'klondike-game': KlondikeProps;
    }
  }
}

// Types for `<klondike-game>` in React's JSX: `import type {} from 'klondike-game/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { KlondikeGame } from '../games/klondike/element.js';
import type { TagAttributes, TagHandlers } from './tag-attributes.js';

export type KlondikeProps = DetailedHTMLProps<HTMLAttributes<KlondikeGame>, KlondikeGame> &
  TagAttributes &
  TagHandlers<'on'>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'klondike-game': KlondikeProps;
    }
  }
}

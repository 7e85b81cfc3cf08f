// Types for the games' tags in React's JSX: `import type {} from 'klondike-game/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOf, Tag, TagAttributes, TagHandlers } from './tag-attributes.js';

type Props<Of extends Tag> = DetailedHTMLProps<HTMLAttributes<ElementOf<Of>>, ElementOf<Of>> &
  Omit<TagAttributes<Of>, 'strings'> &
  TagHandlers<Of, 'on'> & {
    /** The texts as JSON. React would turn an object into `[object Object]` until the tag is defined. */
    strings?: string | null;
  };

export type KlondikeProps = Props<'klondike-game'>;
export type FreeCellProps = Props<'freecell-game'>;
export type SpiderProps = Props<'spider-game'>;
export type PyramidProps = Props<'pyramid-game'>;
export type TriPeaksProps = Props<'tripeaks-game'>;
export type GolfProps = Props<'golf-game'>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'klondike-game': KlondikeProps;
      'freecell-game': FreeCellProps;
      'spider-game': SpiderProps;
      'pyramid-game': PyramidProps;
      'tripeaks-game': TriPeaksProps;
      'golf-game': GolfProps;
    }
  }
}

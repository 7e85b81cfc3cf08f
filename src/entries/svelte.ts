// Types for the games' tags in Svelte's templates: `import type {} from 'klondike-game/svelte'`.
import type { HTMLAttributes } from 'svelte/elements';
import type { ElementOf, Tag, TagAttributes, TagHandlers } from './tag-attributes.js';

type Attributes<Of extends Tag> = HTMLAttributes<ElementOf<Of>> &
  TagAttributes<Of> &
  TagHandlers<Of, 'on' | 'on:', { currentTarget: ElementOf<Of> }>;

export type KlondikeAttributes = Attributes<'klondike-game'>;
export type FreeCellAttributes = Attributes<'freecell-game'>;
export type SpiderAttributes = Attributes<'spider-game'>;
export type PyramidAttributes = Attributes<'pyramid-game'>;
export type TriPeaksAttributes = Attributes<'tripeaks-game'>;
export type GolfAttributes = Attributes<'golf-game'>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'klondike-game': KlondikeAttributes;
    'freecell-game': FreeCellAttributes;
    'spider-game': SpiderAttributes;
    'pyramid-game': PyramidAttributes;
    'tripeaks-game': TriPeaksAttributes;
    'golf-game': GolfAttributes;
  }
}

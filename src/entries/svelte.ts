// Types for `<klondike-game>` in Svelte's templates: `import type {} from 'klondike-game/svelte'`.
import type { HTMLAttributes } from 'svelte/elements';
import type { KlondikeGame } from '../games/klondike/element.js';
import type { TagAttributes, TagHandlers } from './tag-attributes.js';

export type KlondikeAttributes = HTMLAttributes<KlondikeGame> &
  TagAttributes &
  TagHandlers<'on' | 'on:', { currentTarget: KlondikeGame }>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'klondike-game': KlondikeAttributes;
  }
}

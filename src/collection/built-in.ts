// The games of a collection that has no children. These imports are its only way to a game's code.

interface BuiltInGame {
  /** The name in English. The other languages have it as the game's text `game.short`. */
  readonly title: string;
  /** Defines the game's tag. */
  readonly load: () => Promise<unknown>;
}

export const BUILT_IN = new Map<string, BuiltInGame>([
  ['klondike', { title: 'Klondike', load: () => import('../entries/klondike/index.js') }],
  ['freecell', { title: 'FreeCell', load: () => import('../entries/freecell/index.js') }],
  ['spider', { title: 'Spider', load: () => import('../entries/spider/index.js') }],
  ['pyramid', { title: 'Pyramid', load: () => import('../entries/pyramid/index.js') }],
  ['tripeaks', { title: 'TriPeaks', load: () => import('../entries/tripeaks/index.js') }],
  ['golf', { title: 'Golf', load: () => import('../entries/golf/index.js') }],
]);

// The script that holds all six games. Each name becomes a global.
export * as Klondike from '../games/klondike/index.js';
export * as FreeCell from '../games/freecell/index.js';
export * as Spider from '../games/spider/index.js';
export * as Pyramid from '../games/pyramid/index.js';
export * as TriPeaks from '../games/tripeaks/index.js';
export * as Golf from '../games/golf/index.js';

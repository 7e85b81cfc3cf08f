import { define } from '../../ui/define.js';
import { KlondikeGame } from './element.js';
import { solver } from './variant.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export type * from './solver/index.js';
export const { solve, hint, findWinnable, lastWinnable, rate, review } = solver;

define('klondike-game', KlondikeGame);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

import { define } from '../../ui/define.js';
import { PyramidGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('pyramid-game', PyramidGame);

declare global {
  interface HTMLElementTagNameMap {
    'pyramid-game': PyramidGame;
  }
}

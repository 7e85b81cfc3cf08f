import { define } from '../../ui/define.js';
import { GolfGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('golf-game', GolfGame);

declare global {
  interface HTMLElementTagNameMap {
    'golf-game': GolfGame;
  }
}

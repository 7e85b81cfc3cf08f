import { define } from '../../ui/define.js';
import { KlondikeGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('klondike-game', KlondikeGame);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

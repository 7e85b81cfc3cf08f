import { define } from '../../ui/define.js';
import { SpiderGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('spider-game', SpiderGame);

declare global {
  interface HTMLElementTagNameMap {
    'spider-game': SpiderGame;
  }
}

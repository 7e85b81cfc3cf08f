import { define } from '../../ui/define.js';
import { FreeCellGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('freecell-game', FreeCellGame);

declare global {
  interface HTMLElementTagNameMap {
    'freecell-game': FreeCellGame;
  }
}

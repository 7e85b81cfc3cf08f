import { define } from '../../ui/define.js';
import { TriPeaksGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

define('tripeaks-game', TriPeaksGame);

declare global {
  interface HTMLElementTagNameMap {
    'tripeaks-game': TriPeaksGame;
  }
}

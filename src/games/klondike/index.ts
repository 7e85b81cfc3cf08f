import { KlondikeGame } from './element.js';

export * from './element.js';
export * from './engine/index.js';
export { registerLocale } from './locales/texts.js';
export * from './solver/index.js';

const TAG = 'klondike-game';

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, KlondikeGame);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

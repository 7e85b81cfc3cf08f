import { KlondikeGame } from './ui/index.js';

export * from './ui/index.js';
export * from './games/klondike/engine/index.js';
export { registerLocale } from './games/klondike/locales/texts.js';
export * from './games/klondike/solver/index.js';

const TAG = 'klondike-game';

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, KlondikeGame);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-game': KlondikeGame;
  }
}

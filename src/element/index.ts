export { KlondikeGame } from './klondike-game.js';

export type { PluralText, Texts } from '../locales/texts.js';
export type { GameDetail } from '../play/events.js';
export type { Stats } from '../play/ledger.js';
export type { PlayedRecord } from '../play/round.js';
export type { Settings } from '../play/settings.js';
export type { KlondikeEventMap } from './outbox.js';

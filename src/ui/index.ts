export { KlondikeGame } from './element.js';

export type { PluralText } from '../locales/texts.js';
export type { Texts } from '../games/klondike/locales/texts.js';
export type { GameDetail } from '../session/events.js';
export type { Stats } from '../session/statistics/results.js';
export type { PlayedRecord } from '../session/round.js';
export type { Settings } from '../session/settings.js';
export type { KlondikeEventMap } from './controllers/event-queue.js';

import { en as klondike } from '../../src/games/klondike/locales/en.js';
import { en as shared } from '../../src/locales/en.js';

/** Every text that a language must have. */
export const en = { ...shared, ...klondike };

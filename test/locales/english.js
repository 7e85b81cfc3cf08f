import { en as collection } from '../../src/collection/locales/en.js';
import { en as freecell } from '../../src/games/freecell/locales/en.js';
import { en as golf } from '../../src/games/golf/locales/en.js';
import { en as klondike } from '../../src/games/klondike/locales/en.js';
import { en as pyramid } from '../../src/games/pyramid/locales/en.js';
import { en as spider } from '../../src/games/spider/locales/en.js';
import { en as tripeaks } from '../../src/games/tripeaks/locales/en.js';
import { en as shared } from '../../src/locales/en.js';
import { prefixByGame } from '../../src/locales/registry.js';

export const GAME_TEXTS = { klondike, freecell, spider, pyramid, tripeaks, golf };

/** Every text that a language must have. */
export const en = { ...shared, ...prefixByGame({ ...GAME_TEXTS, collection }) };

import { pl as freecell } from '../../games/freecell/locales/pl.js';
import { pl as golf } from '../../games/golf/locales/pl.js';
import { pl as klondike } from '../../games/klondike/locales/pl.js';
import { pl as pyramid } from '../../games/pyramid/locales/pl.js';
import { pl as spider } from '../../games/spider/locales/pl.js';
import { pl as tripeaks } from '../../games/tripeaks/locales/pl.js';
import { pl as shared } from '../../locales/pl.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('pl', texts);
export default texts;

import { tr as freecell } from '../../games/freecell/locales/tr.js';
import { tr as golf } from '../../games/golf/locales/tr.js';
import { tr as klondike } from '../../games/klondike/locales/tr.js';
import { tr as pyramid } from '../../games/pyramid/locales/tr.js';
import { tr as spider } from '../../games/spider/locales/tr.js';
import { tr as tripeaks } from '../../games/tripeaks/locales/tr.js';
import { tr as shared } from '../../locales/tr.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('tr', texts);
export default texts;

import { ja as freecell } from '../../games/freecell/locales/ja.js';
import { ja as golf } from '../../games/golf/locales/ja.js';
import { ja as klondike } from '../../games/klondike/locales/ja.js';
import { ja as pyramid } from '../../games/pyramid/locales/ja.js';
import { ja as spider } from '../../games/spider/locales/ja.js';
import { ja as tripeaks } from '../../games/tripeaks/locales/ja.js';
import { ja as shared } from '../../locales/ja.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('ja', texts);
export default texts;

import { zh as freecell } from '../../games/freecell/locales/zh.js';
import { zh as golf } from '../../games/golf/locales/zh.js';
import { zh as klondike } from '../../games/klondike/locales/zh.js';
import { zh as pyramid } from '../../games/pyramid/locales/zh.js';
import { zh as spider } from '../../games/spider/locales/zh.js';
import { zh as tripeaks } from '../../games/tripeaks/locales/zh.js';
import { zh as shared } from '../../locales/zh.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('zh', texts);
export default texts;

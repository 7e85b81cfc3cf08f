import { ar as freecell } from '../../games/freecell/locales/ar.js';
import { ar as golf } from '../../games/golf/locales/ar.js';
import { ar as klondike } from '../../games/klondike/locales/ar.js';
import { ar as pyramid } from '../../games/pyramid/locales/ar.js';
import { ar as spider } from '../../games/spider/locales/ar.js';
import { ar as tripeaks } from '../../games/tripeaks/locales/ar.js';
import { ar as shared } from '../../locales/ar.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('ar', texts);
export default texts;

import { pt as freecell } from '../../games/freecell/locales/pt.js';
import { pt as golf } from '../../games/golf/locales/pt.js';
import { pt as klondike } from '../../games/klondike/locales/pt.js';
import { pt as pyramid } from '../../games/pyramid/locales/pt.js';
import { pt as spider } from '../../games/spider/locales/pt.js';
import { pt as tripeaks } from '../../games/tripeaks/locales/pt.js';
import { pt as shared } from '../../locales/pt.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('pt', texts);
export default texts;

import { it as freecell } from '../../games/freecell/locales/it.js';
import { it as golf } from '../../games/golf/locales/it.js';
import { it as klondike } from '../../games/klondike/locales/it.js';
import { it as pyramid } from '../../games/pyramid/locales/it.js';
import { it as spider } from '../../games/spider/locales/it.js';
import { it as tripeaks } from '../../games/tripeaks/locales/it.js';
import { it as shared } from '../../locales/it.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('it', texts);
export default texts;

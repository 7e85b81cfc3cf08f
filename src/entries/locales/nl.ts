import { nl as freecell } from '../../games/freecell/locales/nl.js';
import { nl as golf } from '../../games/golf/locales/nl.js';
import { nl as klondike } from '../../games/klondike/locales/nl.js';
import { nl as pyramid } from '../../games/pyramid/locales/nl.js';
import { nl as spider } from '../../games/spider/locales/nl.js';
import { nl as tripeaks } from '../../games/tripeaks/locales/nl.js';
import { nl as shared } from '../../locales/nl.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('nl', texts);
export default texts;

import { de as freecell } from '../../games/freecell/locales/de.js';
import { de as golf } from '../../games/golf/locales/de.js';
import { de as klondike } from '../../games/klondike/locales/de.js';
import { de as pyramid } from '../../games/pyramid/locales/de.js';
import { de as spider } from '../../games/spider/locales/de.js';
import { de as tripeaks } from '../../games/tripeaks/locales/de.js';
import { de as shared } from '../../locales/de.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('de', texts);
export default texts;

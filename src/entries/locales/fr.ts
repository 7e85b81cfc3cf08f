import { fr as freecell } from '../../games/freecell/locales/fr.js';
import { fr as golf } from '../../games/golf/locales/fr.js';
import { fr as klondike } from '../../games/klondike/locales/fr.js';
import { fr as pyramid } from '../../games/pyramid/locales/fr.js';
import { fr as spider } from '../../games/spider/locales/fr.js';
import { fr as tripeaks } from '../../games/tripeaks/locales/fr.js';
import { fr as shared } from '../../locales/fr.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('fr', texts);
export default texts;

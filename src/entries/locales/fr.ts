import { fr as freecell } from '../../games/freecell/locales/fr.js';
import { fr as golf } from '../../games/golf/locales/fr.js';
import { fr as klondike } from '../../games/klondike/locales/fr.js';
import { fr as pyramid } from '../../games/pyramid/locales/fr.js';
import { fr as spider } from '../../games/spider/locales/fr.js';
import { fr as tripeaks } from '../../games/tripeaks/locales/fr.js';
import { fr as shared } from '../../locales/fr.js';
import { filedByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike, ...filedByGame({ freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('fr', texts);
export default texts;

import { ru as freecell } from '../../games/freecell/locales/ru.js';
import { ru as golf } from '../../games/golf/locales/ru.js';
import { ru as klondike } from '../../games/klondike/locales/ru.js';
import { ru as pyramid } from '../../games/pyramid/locales/ru.js';
import { ru as spider } from '../../games/spider/locales/ru.js';
import { ru as tripeaks } from '../../games/tripeaks/locales/ru.js';
import { ru as shared } from '../../locales/ru.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('ru', texts);
export default texts;

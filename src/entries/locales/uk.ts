import { uk as freecell } from '../../games/freecell/locales/uk.js';
import { uk as golf } from '../../games/golf/locales/uk.js';
import { uk as klondike } from '../../games/klondike/locales/uk.js';
import { uk as pyramid } from '../../games/pyramid/locales/uk.js';
import { uk as spider } from '../../games/spider/locales/uk.js';
import { uk as tripeaks } from '../../games/tripeaks/locales/uk.js';
import { uk as shared } from '../../locales/uk.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('uk', texts);
export default texts;

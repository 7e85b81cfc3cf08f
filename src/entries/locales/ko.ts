import { ko as freecell } from '../../games/freecell/locales/ko.js';
import { ko as golf } from '../../games/golf/locales/ko.js';
import { ko as klondike } from '../../games/klondike/locales/ko.js';
import { ko as pyramid } from '../../games/pyramid/locales/ko.js';
import { ko as spider } from '../../games/spider/locales/ko.js';
import { ko as tripeaks } from '../../games/tripeaks/locales/ko.js';
import { ko as shared } from '../../locales/ko.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('ko', texts);
export default texts;
